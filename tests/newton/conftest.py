import pytest

from tests.driver import code_of
from tests.helpers.browser import Browser


@pytest.fixture
def web():
    web = Browser()
    web.event("link", code_of())
    web.wait(4)
    return web
