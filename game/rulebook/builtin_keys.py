"""What the engine knows by name, as the book's own text does."""

MARTIAL_ARTS = "martial-arts"
BRAWLING = "brawling"
DODGE = "dodge"
WRESTLING = "wrestling"
ESCAPE = "escape"
RUNNING = "running"
STEALTH = "stealth"
NOTICE = "notice"
COMBAT_AWARENESS = "combat-awareness"
FIRST_AID = "first-aid"
MEDICINE = "medicine"
TEACHING = "teaching"
LANGUAGE = "language"
LIP_READING = "lip-reading"
MARTIAL_MOVEMENT = "martial-movement"
SECOND_HAND = "second-hand"
CRITICAL_DAMAGE = "critical-damage"
MARTIAL_COUNTER = "martial-counter"
PRIEST_FEET = "priest-feet"
SKILLS = (
    *(MARTIAL_ARTS, BRAWLING, DODGE, WRESTLING, RUNNING, STEALTH, NOTICE, COMBAT_AWARENESS),
    *(FIRST_AID, MEDICINE, ESCAPE, TEACHING, LANGUAGE, LIP_READING),
    *(MARTIAL_MOVEMENT, SECOND_HAND, CRITICAL_DAMAGE, MARTIAL_COUNTER, PRIEST_FEET),
)

SIGN = "language:sign"

STATS = ("strength", "coordination", "health", "intellect")

SIGHT = "sight"
HEARING = "hearing"
SMELL = "smell"
READING = "reading"
SPEECH = "speech"
TOOLS = "tools"
WILL = "will"
CHARM = "charm"
THREAT = "threat"
ASPECTS = (SIGHT, HEARING, SMELL, READING, SPEECH, TOOLS, WILL, CHARM, THREAT)

STUNNED = "stunned"
STAGGERED = "staggered"
SURPRISED = "surprised"
DRAWING = "drawing"
CALLED_OUT = "called-out"
CONDITIONS = (STUNNED, STAGGERED, SURPRISED, DRAWING, CALLED_OUT)

# States that are not entries under `conditions`.
PRONE = "prone"
UNCONSCIOUS = "unconscious"
BLEEDING = "bleeding"
DYING = "dying"
DEAD = "dead"
HIDDEN = "hidden"
FIGURED_OUT = "figured-out"
IN_COVER = "in-cover"
AIMING = "aiming"
FLEEING = "fleeing"
DISARMED = "disarmed"
GAGGED = "gagged"

AUTO = "auto"
RUNNER = "runner"

PRIZE = "prize"

KEY = "key"
KEEPSAKE = "keepsake"
LOCKPICKING = "lockpicking"
