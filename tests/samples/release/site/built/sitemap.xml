<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.org/every-key/</loc></url>
<url><loc>https://example.org/every-key/play.html</loc></url>
<url><loc>https://example.org/every-key/rules.html</loc></url>
<url><loc>https://example.org/every-key/games/</loc></url>
<url><loc>https://example.org/every-key/games/unit4-1/</loc></url>
<url><loc>https://example.org/every-key/games/unit4-2/</loc></url>
<url><loc>https://example.org/every-key/games/wholeclass-1/</loc></url>
<url><loc>https://example.org/every-key/games/wholeclass-2/</loc></url>
<url><loc>https://example.org/every-key/games/7/</loc></url>
</urlset>
