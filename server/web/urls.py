"""The game's pages. Evennia's admin, sign-up and channel pages are left out."""

from django.urls import path

from server.web import views
from world.records import fight_links

urlpatterns = [
    path("", views.play),
    path("rules/", views.rules),
    path(f"{fight_links.REPLAYS}/<slug:token>/", views.replay),
    path(f"{fight_links.FOLDER}/<token>.yaml", views.saved_fight),
]
handler400, handler404 = views.unknown_host, views.not_found
