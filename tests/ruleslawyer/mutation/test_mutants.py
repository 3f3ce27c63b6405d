import ast

from ruleslawyer import RuleSet

UNLIKE = ("_snapshot", "_reusing", "unamended")


def test_a_planted_rule_set_is_like_one_built_afresh_and_spoils_nothing(meltwater_rules):
    sound = meltwater_rules
    guard = next(rule for rule in sound.sources if rule.name == "one_hex")
    lifted = sound.sources[guard].returning(ast.Constant(True))
    game = sound.start("summer")
    while not game.moves(*guard.moves):
        game.play(game.moves()[0])
    s = game.position
    before = sound.moves(s)
    planted = sound.replacing(sound.sources[guard], lifted, {guard})
    afresh = RuleSet(sound.book, sound.selection, sound.amenders, {guard: lifted})
    parts = {name: part for name, part in vars(afresh).items() if name not in UNLIKE}
    assert {name: vars(planted)[name] for name in parts} == parts
    assert planted.moves(s) == afresh.moves(s) != before
    assert sound.moves(s) == before
