"""A scenario's reading may amend what the chosen rules have amended already."""

import pytest

QUESTION = """\
game = "campsite"
title = "How much room?"
kind = "unclear"
sections = ["Play"]
clauses = ["PITCH.room"]
default = "A"
reason = "It is the plainer."
readings.A.says = "Two."
readings.B = { says = "One.", set = { tents_per_hex = 1 } }
"""
FEATURE = """\
Feature: Room
  @PITCH.room @room=B
  Scenario: One tent fills a hex
    Given a blank 3 by 3 board
    And A1 holds 1 green tent
    Then "Green pitches a tent in A1" is illegal by PITCH.room
"""
RUN = "run", "--game", "campsite"


@pytest.fixture
def project(campsite):
    campsite.write("errata/campsite/questions/room.toml", QUESTION)
    campsite.write("features/campsite/room.feature", FEATURE)
    return campsite


def test_it_is_left_out_with_a_word(project):
    assert "6 passed" in project.run(*RUN)
    done = project.run(*RUN, "--with", "roomier-hexes")
    assert "room.feature:3: not run" in done and "4 passed, 1 failed" in done
    assert project.run("vectors", "campsite", "--with", "roomier-hexes").status == 0


def test_running_nothing_is_no_pass(project):
    done = project.run(*RUN, "features/campsite/room.feature", "--with", "roomier-hexes")
    assert (done.status, "not run" in done) == (2, True)


def test_readings_that_conflict_by_themselves_are_still_refused(project):
    project.write("errata/campsite/questions/more.toml", QUESTION.replace("= 1", "= 4"))
    project.edit("features/campsite/room.feature", "@room=B", "@room=B @more=B")
    done = project.run(*RUN, "--with", "roomier-hexes")
    assert (done.status, "conflict" in done) == (2, True)


@pytest.mark.slow
def test_check_counts_it_as_not_run(project):
    assert "1 not run" in project.run("check", "--with", "roomier-hexes")
