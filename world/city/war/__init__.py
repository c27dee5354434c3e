"""The gang war as it is stored, told and played. Its rules are in game/war/."""
