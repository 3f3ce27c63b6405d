"""Ships, crews, goods, buildings and deals."""
