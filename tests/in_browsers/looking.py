"""What the tests of the site share."""

from io import BytesIO
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[2]
SHOTS = "scene.round.shots"
DESKTOP = {"viewport": {"width": 1280, "height": 900}, "device_scale_factor": 1, "is_mobile": False}


def pixels(web, area):
    """What the browser shows, read at the middle of each of the Newton's pixels."""
    shown = Image.open(BytesIO(web.page.screenshot(clip=web.page.locator("#glass").bounding_box()))).convert("RGB")
    return shown.resize((240, 384), Image.NEAREST).crop((*area.topleft, *area.bottomright)).tobytes()
