"""Getting about: room and map views, pathfinding, journeys, obstacles and triggers."""
