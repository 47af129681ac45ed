"""What the pads say aloud, and how they ask for a sheet's printed values."""

from paddock.kit.extras import listed


def rolled(dice: tuple[int, ...], security: tuple[int, ...]) -> str:
    return f"The security total is {sum(security)}." if security else f"Rolled {listed(map(str, dice))}."
