"""The Newton in a web page. `web/page.js` does what only JavaScript can, and decides nothing."""
