"""Evennia's settings. The stock `evennia` command and `street-angels` both read these."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from click import ClickException

from server import databases
from server.databases import home
from server.hosting import deployment

# Found first, since importing Evennia's defaults can change the working directory.
DEPLOYMENT = deployment.Deployment.from_environment()
try:
    DEPLOYMENT.prepare()
except PermissionError:
    sys.exit(f"You may not use the data folder {DEPLOYMENT.data}. Run this as the game's own user.")
os.environ.update(DEPLOYMENT.environment())
# The stock launcher looks for `twistd` on the PATH, even in a venv that is not activated.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])

from evennia import settings_default as stock  # noqa: E402
from evennia.settings_default import *  # noqa: E402, F403

SERVERNAME = "Street Angels"
GAME_SLOGAN = "Unarmed vigilantes in the city of 2028"

# What is kept

SECRET_KEY = DEPLOYMENT.secret()
LOG_DIR = str(DEPLOYMENT.logs)
SERVER_LOG_FILE = f"{LOG_DIR}/server.log"
PORTAL_LOG_FILE = f"{LOG_DIR}/portal.log"
HTTP_LOG_FILE = f"{LOG_DIR}/http.log"
# Evennia would log four lines for every exit made, about locks that it has itself just set.
LOCKWARNING_LOG_FILE = ""
CACHE_DIR = str(DEPLOYMENT.data / "cache")
MEDIA_ROOT = str(DEPLOYMENT.data / "media")
_database = databases.chosen(DEPLOYMENT)
try:
    home.check_playable(DEPLOYMENT, _database)
except ClickException as error:
    # Evennia's launcher would take anything else for a slip in this file, and exit with 0.
    sys.exit(error.message)
DATABASES = {"default": _database.settings()}
SQLITE3_PRAGMAS = ()
INSTALLED_APPS = [
    *stock.INSTALLED_APPS,
    "world.records",
    "server.conf.launcher.LauncherConfig",
    "server.conf.create_owner.OwnerConfig",
    "server.conf.migration_hooks.MigratingConfig",
]
SERVER_SERVICES_PLUGIN_MODULES = ["server.runtime.transactions"]
# Fights and timers hold live objects, and flushing the cache would give each of those a twin.
IDMAPPER_CACHE_MAXSIZE = None

# Where it listens

_listeners = DEPLOYMENT.listeners
TELNET_INTERFACES = [DEPLOYMENT.bind]
WEBSERVER_INTERFACES = [_listeners["web"][0]]
TELNET_PORTS = [port for name, (_, port) in _listeners.items() if name.endswith("telnet")]
WEBSOCKET_CLIENT_INTERFACE, WEBSOCKET_CLIENT_PORT = _listeners["websocket"]
# Files, where Evennia has two ports: see `sockets`.
WEBSERVER_PORTS = [(_listeners["web"][1], str(DEPLOYMENT.socket(deployment.PAGES)))]
AMP_PORT = str(DEPLOYMENT.socket(deployment.LINK))
_hosts = DEPLOYMENT.hosting.names
ALLOWED_HOSTS = ["localhost", deployment.LOOPBACK, DEPLOYMENT.bind, *_hosts]
# For links. Telnet does not say by what name a player reached the game.
PAGE_ADDRESS = DEPLOYMENT.page_address(_hosts)
# Who is trusted to say, in X-Forwarded-For, where a player comes from.
UPSTREAM_IPS = [deployment.LOOPBACK] if DEPLOYMENT.hosting.proxy else []

# What comes in

MAX_CHAR_LIMIT = 2000
MAX_CHAR_LIMIT_WARNING = f"That line is over the limit of {MAX_CHAR_LIMIT} characters. Send less."
# `PortalSessions` does the counting. Evennia would answer every line of a flood.
MAX_COMMAND_RATE = float("inf")
MAX_CONNECTION_RATE = 200
INPUT_FUNC_MODULES = ["server.conf.inputfuncs"]
COMMAND_PARSER = "commands.parser.parse"
MXP_ENABLED = False
IN_GAME_ERRORS = False

# Accounts

NEW_ACCOUNT_REGISTRATION_ENABLED = True
PASSWORD_HASHERS = ["world.accounts.passwords.Hasher"]
# Enough for a class behind one address, in CREATION_THROTTLE_TIMEOUT.
CREATION_THROTTLE_LIMIT = 60
AUTO_CREATE_CHARACTER_WITH_ACCOUNT = False
# The dojo is the first thing that a new game makes.
DEFAULT_HOME = START_LOCATION = "#1"

# The web

ROOT_URLCONF = "server.web.urls"
STATIC_ROOT = str(deployment.GAME_DIR / "server" / "web" / "static")
STATICFILES_DIRS: list[str] = []
STATICFILES_FINDERS: list[str] = []
TEMPLATES = [{**stock.TEMPLATES[0], "DIRS": [deployment.GAME_DIR / "server" / "web" / "templates"]}]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    *(name for name in stock.MIDDLEWARE if not name.startswith("evennia.") and "flat" not in name),
]
WEBSOCKET_SUBPROTOCOLS = ["v1.evennia.com"]

# Our classes in place of Evennia's

EVENNIA_SERVER_SERVICE_CLASS = "server.runtime.service.ServerService"
SERVER_SESSION_CLASS = "server.conf.serversession.ServerSession"
SESSION_SYNC_ATTRS = (*stock.SESSION_SYNC_ATTRS, "wishes", "supports", "was_asked")
EVENNIA_PORTAL_SERVICE_CLASS = "server.portal.service.PortalService"
PORTAL_SESSION_HANDLER_CLASS = "server.portal.sessions.PortalSessions"
AMP_SERVER_PROTOCOL_CLASS = "server.portal.link.ServerLink"
TELNET_PROTOCOL_CLASS = "server.portal.telnet.Telnet"
WEBSOCKET_PROTOCOL_CLASS = "server.portal.websocket.WebSocket"
BASE_SCRIPT_TYPECLASS = stock.FALLBACK_SCRIPT_TYPECLASS
BASE_CHANNEL_TYPECLASS = stock.FALLBACK_CHANNEL_TYPECLASS
CONNECTION_SCREEN_MODULE = "world.help"
SERVER_RELOAD_INITIATE_MSG = "The game is reloading. {reason}"
SERVER_RESTART_MSG = (
    "The game is back. If a line of yours gets no answer, see whether it was done before you send "
    "it again."
)

# What this game does without

CHANNEL_MUDINFO = None
DEFAULT_CHANNELS: list[dict[str, str]] = []
AT_SERVER_STARTSTOP_MODULE: list[str] = []
PORTAL_SERVICES_PLUGIN_MODULES: list[str] = []
PROTOTYPE_MODULES: list[str] = []
FILE_HELP_ENTRY_MODULES: list[str] = []
LOCK_FUNC_MODULES = ["evennia.locks.lockfuncs"]
FUNCPARSER_OUTGOING_MESSAGES_MODULES: list[str] = []
MSSP_META_MODULE = None

# The owner's own settings come last: see docs/developers/extending.md

sys.path.append(str(DEPLOYMENT.data))
if find_spec("mygame") and find_spec("mygame.settings"):
    from mygame.settings import *  # noqa: F403
