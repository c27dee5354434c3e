"""What Evennia is told, and the classes that it is given in place of its own."""
