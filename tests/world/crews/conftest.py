import pytest


@pytest.fixture
def crew(ada, bob):
    """Ada leads it, and Bob is in it."""
    ada.type("crew start Night Shift", "crew invite bob")
    bob.type("crew accept")
    ada.read()
