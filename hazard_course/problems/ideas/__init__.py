"""The ideas that practice and homework draw on, each in the module that its key names.

Lessons set some of their stories too.
"""

from .addition import ADDITION
from .bayes import BAYES
from .binomial import BINOMIAL
from .choices import CHOICES
from .complement import COMPLEMENT
from .conditioning import CONDITIONING
from .counting import COUNTING
from .dependent import DEPENDENT
from .evidence import EVIDENCE
from .expected import EXPECTED
from .games import GAMES
from .margin import MARGIN
from .race import RACE
from .ruin import RUIN
from .spread import SPREAD
from .total import TOTAL
from .turns import TURNS
from .wait import WAIT
from .weighted import WEIGHTED

# In the order of the lessons. The numbers of the practice problems follow from this order.
IDEAS = [
    COUNTING,
    ADDITION,
    COMPLEMENT,
    DEPENDENT,
    CONDITIONING,
    TOTAL,
    RACE,
    TURNS,
    EXPECTED,
    WEIGHTED,
    WAIT,
    SPREAD,
    MARGIN,
    GAMES,
    CHOICES,
    BINOMIAL,
    RUIN,
    BAYES,
    EVIDENCE,
]
BY_KEY = {idea.key: idea for idea in IDEAS}
TAUGHT_IN = sorted({idea.lesson for idea in IDEAS})
