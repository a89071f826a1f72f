"""The browser: the replay page, and the server that plays. Python decides, and scripts draw."""
