<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>https://example.org/daily/feed.xml</id>
<title>Words of the day</title>
<subtitle>A new game every morning</subtitle>
<author><name>Words of the day</name></author>
<updated>2026-12-03T00:00:00Z</updated>
<link rel="self" href="https://example.org/daily/feed.xml"/>
<link href="https://example.org/daily/games/today/game.html"/>
<entry xml:lang="en">
<id>urn:cluepad:2026-12-03:7ZH</id>
<title>Game 2026-12-03</title>
<updated>2026-12-03T00:00:00Z</updated>
<link href="https://example.org/daily/games/2026-12-03/game.html"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
<p>bear, bird, bridge, castle, cheese, church, cloud, cow, door, fox, hail, honey, horse, key, mirror, onion, rain, snow, spoon, squirrel, stairs, storm, street, town hall, window</p>
<p><a href="https://example.org/daily/games/2026-12-03/sheets.html">Print</a></p>
</div></content>
</entry>
<entry xml:lang="en">
<id>urn:cluepad:2026-12-02:2X4</id>
<title>Game 2026-12-02</title>
<updated>2026-12-02T00:00:00Z</updated>
<link href="https://example.org/daily/games/2026-12-02/game.html"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
<p>bed, bridge, carrot, castle, cheese, church, cloud, cow, duck, fox, frog, hail, harbour, honey, horse, key, lightning, market, mirror, school, spoon, squirrel, thunder, town hall, window</p>
<p><a href="https://example.org/daily/games/2026-12-02/sheets.html">Print</a></p>
</div></content>
</entry>
<entry xml:lang="en">
<id>urn:cluepad:2026-12-01:9ZE</id>
<title>Game 2026-12-01</title>
<updated>2026-12-01T00:00:00Z</updated>
<link href="https://example.org/daily/games/2026-12-01/game.html"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
<p>apple, bear, bed, bridge, castle, chair, church, cloud, door, duck, egg, fog, fox, horse, key, market, mirror, onion, rain, spoon, squirrel, stairs, thunder, town hall, window</p>
<p><a href="https://example.org/daily/games/2026-12-01/sheets.html">Print</a></p>
</div></content>
</entry>
<entry xml:lang="en">
<id>urn:cluepad:2026-11-30:FSH</id>
<title>Game 2026-11-30</title>
<updated>2026-11-30T00:00:00Z</updated>
<link href="https://example.org/daily/games/2026-11-30/game.html"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
<p>apple, bear, bed, bird, bread, bridge, carrot, castle, cherry, church, cow, door, egg, frog, hail, honey, horse, lightning, mirror, school, spoon, squirrel, storm, thunder, window</p>
<p><a href="https://example.org/daily/games/2026-11-30/sheets.html">Print</a></p>
</div></content>
</entry>
<entry xml:lang="en">
<id>urn:cluepad:2026-11-29:PTB</id>
<title>Game 2026-11-29</title>
<updated>2026-11-29T00:00:00Z</updated>
<link href="https://example.org/daily/games/2026-11-29/game.html"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
<p>bed, bird, bridge, carrot, chair, cheese, cow, duck, egg, frog, hail, harbour, horse, key, lightning, market, mirror, onion, rain, spoon, squirrel, stairs, thunder, town hall, window</p>
<p><a href="https://example.org/daily/games/2026-11-29/sheets.html">Print</a></p>
</div></content>
</entry>
<entry xml:lang="en">
<id>urn:cluepad:2026-11-28:DB2</id>
<title>Game 2026-11-28</title>
<updated>2026-11-28T00:00:00Z</updated>
<link href="https://example.org/daily/games/2026-11-28/game.html"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
<p>apple, bear, bird, bread, carrot, castle, cherry, cloud, cow, door, frog, harbour, key, lightning, market, mirror, onion, rain, snow, stairs, storm, street, thunder, town hall, window</p>
<p><a href="https://example.org/daily/games/2026-11-28/sheets.html">Print</a></p>
</div></content>
</entry>
</feed>
