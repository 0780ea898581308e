<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{% if base_url %}{{ base_url }}/feed.xml{{ query }}{% else %}{{ urn }}{% endif %}</id>
<title>{{ site_title }}</title>
{% if description %}<subtitle>{{ description }}</subtitle>
{% endif %}<author><name>{{ site_title }}</name></author>
<updated>{% if entries %}{{ entries[0].updated }}{% else %}1970-01-01T00:00:00Z{% endif %}</updated>
<link rel="self" href="{{ root }}feed.xml{{ query }}"/>
<link href="{{ root }}games/today/game.html{{ query }}"/>
{% for entry in entries %}<entry xml:lang="{{ entry.lang }}">
<id>{{ entry.urn }}</id>
<title>{% if entry.title %}{{ entry.title }} · {% endif %}{{ entry.labels.game }} {{ entry.id }}</title>
<updated>{{ entry.updated }}</updated>
<link href="{{ root }}{{ entry.paths.page }}"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
{% if entry.paths.picture %}<p><a href="{{ root }}{{ entry.paths.page }}"><img src="{{ root }}{{ entry.paths.picture }}" alt="" width="600" height="315"/></a></p>
{% endif %}<p>{{ entry.words | join(sep=", ") }}</p>
{% if entry.clues %}<p><b>{{ entry.clues | join(sep=" · ") }}</b></p>
{% endif %}<p><a href="{{ root }}{{ entry.paths.print }}">{{ entry.labels.print }}</a></p>
</div></content>
</entry>
{% endfor %}</feed>
