"""What the tests do behind a bot's back, to set it up and to see what it has gained."""

from dataclasses import replace

from world.records.rulebooks import live_rules

# The dollars, standing and experience that an hour of patrolling is held to pay, at the least.
PATROLLING = (2000, 400, 80)


def set_skills(bot, level, *skills):
    body, bonus = bot.screen.player.angel.body, live_rules().book.levels[level].bonus
    skills = {**body.sheet.skills, **dict.fromkeys(skills, bonus)}
    body.grow(replace(body.student, sheet=body.sheet.model_copy(update={"skills": skills})))


def takings(bot):
    state = bot.screen.player.angel.body.state
    return state.cash, state.reputation.standing, state.training.earned
