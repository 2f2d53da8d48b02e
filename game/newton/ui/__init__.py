"""What scenes are made of, and what they may ask of the device. They import it all from here."""

from .boards import Board, Fact, PenArea, Pickable, Square, Tool
from .buttons import (
    Button,
    Choice,
    ClockFace,
    Frameless,
    Link,
    Shortcut,
    SpriteButton,
    Tile,
    check_box,
    chosen,
    close_box,
)
from .jobs import Jobs
from .language import Phrase, _, english_of, joined, lines, ngettext, reworded, whole_number
from .lists import List, LongText, Scroll, Table
from .nodes import Action, Arrangement, Column, Grid, Group, Node, Nodes, Row, Space, lay_out, node_class
from .scene import HISTORY_STEPS, Icon, Newton, Scene
from .screen import Screen
from .services import Clock, Offer, Settings, Sound
from .slips import BODY_WIDTH, FIELD_HEIGHT, WHOLE_PAGE, Menu, PickList, Slip, centred, picker
from .strip import label_of, sprite_of
from .texts import Drawing, Heading, Paragraph, Rule, Sprite, Text, TitleLine, around, spinner
