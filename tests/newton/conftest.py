import pytest

from tests.browser import Browser
from tests.driver import code_of


@pytest.fixture
def web():
    web = Browser()
    web.event("link", code_of())
    web.wait(4)
    return web
