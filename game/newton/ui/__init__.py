"""What scenes are made of, and what they may ask of the device. They import it all from here."""

from .bars import Command, button_row, draw_title
from .buttons import Button, CheckBox, Choice, ClockFace, Frameless, LabelledIcon, Link, Picker, SpriteButton, close_box
from .controls import Action, Control
from .jobs import Jobs
from .language import Phrase, _, ngettext, whole_number
from .lists import PickList, picker, text_area
from .pen_area import PenArea
from .scene import HISTORY_STEPS, Icon, Newton, Scene
from .services import Clock, Offer, Settings, Sound
from .slips import BODY_WIDTH, WHOLE_PAGE, Slip, centred
from .strip import label_of, sprite_of
