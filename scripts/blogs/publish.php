<?php
// Publishes standard input as the user who is named, by the route that the editor takes, and prints the post's address.
$_SERVER['HTTP_HOST'] = substr(getenv('BLOG'), strlen('http://'));
require getenv('WORK') . '/wordpress/wp-load.php';
wp_set_current_user(get_user_by('login', $argv[1])->ID);
$request = new WP_REST_Request('POST', '/wp/v2/posts');
$request->set_body_params(['title' => 'A game', 'status' => 'publish', 'content' => stream_get_contents(STDIN)]);
$response = rest_do_request($request);
if ($response->is_error()) throw new Exception($response->as_error()->get_error_message());
echo $response->get_data()['link'];
