import re

from hazard_lib.teaching import Function


def blank_cell(name, exercise):
    """The code cell that sets this exercise in a notebook."""
    if not isinstance(exercise, Function):
        return f'answer = ...\n\ncheck("{name}", answer)'
    heading, function = re.findall(r"^(def (\w+).*)", exercise.code, re.MULTILINE)[-1]
    return f'{heading}\n    return ...\n\n\ncheck("{name}", {function})'
