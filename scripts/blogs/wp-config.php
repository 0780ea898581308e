<?php
// The settings of the WordPress in scripts/check-blogs. None of them changes what a post may hold.
define('DB_NAME', 'blog');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:' . getenv('WORK') . '/database.sock');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', getenv('BLOG'));
define('WP_SITEURL', getenv('BLOG'));
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
