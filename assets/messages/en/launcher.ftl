name = Parlor
tagline = Five small games. Pick one, and pull up a chair.
cannot-open = { $game } cannot start: { $cause }
settings-trouble = There is trouble with the settings: { $cause }
