"""The page around the Newton in a browser. build/web_site.py makes a site of it."""
