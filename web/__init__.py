"""The web app. Private to the product."""
