<?php
// A must-use plugin that lets WordPress reach Cluepad's server and the built site, and nothing else.

add_filter('http_allowed_safe_ports', fn () => [parse_url(getenv('SERVER'), PHP_URL_PORT), parse_url(getenv('SITE'), PHP_URL_PORT)]);

// WP_HTTP_BLOCK_EXTERNAL leaves every port of the blog's own host open.
add_filter('pre_http_request', function ($response, $arguments, $url) {
    $is_ours = str_starts_with($url, getenv('SERVER') . '/') || str_starts_with($url, getenv('SITE') . '/');
    return $is_ours ? $response : new WP_Error('blocked', "$url is no part of the check.");
}, 10, 3);

add_filter('pre_wp_mail', '__return_true');
