<?php
// Installs WordPress with an administrator and an Author, who are named after their roles, and prints the versions.
$database = new mysqli('localhost', 'root', '', '', 0, getenv('WORK') . '/database.sock');
$database->query('CREATE DATABASE blog');

define('WP_INSTALLING', true);
$_SERVER['HTTP_HOST'] = substr(getenv('BLOG'), strlen('http://'));
require getenv('WORK') . '/wordpress/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('A blog', 'administrator', 'administrator@example.org', false);
$author = wp_insert_user(['user_login' => 'author', 'user_pass' => wp_generate_password(), 'role' => 'author']);
if (is_wp_error($author)) throw new Exception($author->get_error_message());
echo "\nWordPress $wp_version, PHP ", PHP_VERSION, ", MariaDB $database->server_info\n";
