"""The pages, a blueprint for each part of the site."""

from web.pages import asking, cards, guide, offline, previews, rules, rulings

BLUEPRINTS = tuple(module.blueprint for module in (asking, rulings, cards, rules, guide, previews, offline))
