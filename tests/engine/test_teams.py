"""Teams: a test for each sentence of the rule."""

from engine import Ending, GameOver, Illegal, Rules, view_of
from tests.engine.positions import play, position, refusal


def teams(*hands, variant="throw-in", **options):
    return position(*hands, variant=variant, teams="on", **options)


def pair(state):
    return state.bout.leader, state.bout.defender


def test_the_odd_seats_are_one_side_and_the_even_seats_the_other():
    assert Rules("throw-in", 4, teams="on").sides == ((1, 3), (2, 4))
    assert Rules("transfer", 6, teams="on").side_of(4) == (2, 4, 6)
    assert Rules("throw-in", 3).sides == ((1,), (2,), (3,))


def test_partners_do_not_see_each_others_cards():
    assert view_of(teams("6S", "7S", "8S", "9S"), 1) == view_of(teams("6S", "7S", "9S", "8S"), 1)


def test_only_the_leaders_side_throws_in():
    start = teams("6S JC", "7S QC KC", "6D AC", "6C 8D", "7D 9D", "7C 10D")
    state = play(start, "1 lead 6S", "2 beat 6S/7S", "1 pass")
    assert state.to_move == (3, 5)
    assert refusal(state, "4 add 6C") is Illegal.NOT_YOUR_TURN


def test_a_place_whose_seat_is_out_is_played_by_its_next_partner_leftwards():
    hands = ["6S", "7S", "", "", "8S", "9S"]
    pairs = [pair(teams(*hands, leader=place)) for place in range(1, 7)]
    assert pairs == [(1, 2), (2, 5), (5, 6), (6, 5), (5, 6), (6, 1)]


def test_a_lone_player_plays_for_both_and_meets_each_opponent_in_turn():
    state = teams("6S 9D 6C JS KC", "7S 8D KD", "", "7C 10S KS")
    met = []
    for lead, beat in [("6S", "7S"), ("8D", "9D"), ("6C", "7C"), ("10S", "JS")]:
        leader, defender = pair(state)
        met.append((leader, defender, view_of(state).playing_for_partner))
        state = play(state, f"{leader} lead {lead}", f"{defender} beat {lead}/{beat}")
        while not state.bout.awaits_lead:
            state = play(state, f"{state.to_move[0]} pass")
    assert met == [(1, 2, ()), (2, 1, (1,)), (1, 4, (1,)), (4, 1, ())]


def test_after_a_beat_the_defenders_place_leads_even_if_its_seat_has_just_gone_out():
    state = play(teams("6S JC", "7S", "8S", "9S"), "1 lead 6S", "2 beat 6S/7S")
    assert (state.out, pair(state), state.to_move) == ((2,), (4, 3), (4,))


def test_after_a_take_the_next_place_leads():
    state = play(teams("6S JC", "7D", "", "9S"), "1 lead 6S", "2 take")
    assert pair(state) == (1, 4)


def test_a_transfer_moves_both_on_by_one_place():
    start = teams("6S 6C JC QC", "6D 7D", "", "8S 9S 10S", variant="transfer")
    state = play(start, "1 lead 6S", "2 transfer 6D")
    assert pair(state) == (2, 1)
    assert pair(play(state, "1 transfer 6C")) == (1, 4)


def test_a_show_moves_both_on_by_one_place():
    start = teams("6S JC", "6H 7D", "", "8S", variant="transfer", showing="on")
    state = play(start, "1 lead 6S", "2 show 6H", "1 take")
    assert (pair(start), pair(state)) == ((1, 2), (4, 1))


def test_a_transfer_counts_the_cards_of_the_seat_that_plays_the_next_place():
    start = teams("6S JC", "6D 7D", "", "8S 9S 10S", variant="transfer")
    assert refusal(play(start, "1 lead 6S"), "2 transfer 6D") is Illegal.TRANSFER_TOO_MANY


def test_after_a_transfer_the_other_side_throws_in():
    start = teams("6S 6C", "6D 7D", "8S 9S 10S", "JS", variant="transfer")
    state = play(start, "1 lead 6S", "2 transfer 6D", "3 take", "2 pass")
    assert state.to_move == (4,)


def test_the_neighbour_who_throws_in_is_whoever_plays_the_place_after_the_defenders():
    def neighbours(third):
        start = teams("6S JC", "7S QC", third, "8S", "9S", "10S", throwers="neighbours")
        return play(start, "1 lead 6S", "2 take", "1 pass").to_move

    assert (neighbours("JS"), neighbours("")) == ((3,), (5,))


def test_a_move_is_made_by_the_seat_that_holds_the_cards():
    state = teams("6S", "7S", "", "9S", leader=3)
    assert refusal(state, "3 lead 6S") is Illegal.SEAT_IS_OUT
    assert play(state, "1 lead 6S").to_move == (4,)


def test_the_game_ends_when_one_side_holds_cards_and_the_last_defender_is_the_durak():
    state = play(teams("", "7S", "6S", "9D", leader=3), "3 lead 6S", "4 take")
    assert (state.result, state.losers) == (GameOver(4, Ending.PLAYED_OUT), (2, 4))
    assert state.epaulettes == 1


def test_a_partner_who_went_out_earlier_loses_too():
    assert play(teams("6S", "7D", "", ""), "1 lead 6S", "2 take").losers == (2, 4)


def test_if_the_last_defender_has_no_cards_the_durak_is_the_lowest_seat_that_has():
    own_side = play(teams("6S", "7S", "", "8S", "", "9S"), "1 lead 6S", "2 beat 6S/7S")
    assert (own_side.result.durak, own_side.losers) == (4, (2, 4, 6))
    other_side = play(teams("8S", "", "6S 9S", "7S", leader=3), "3 lead 6S", "4 beat 6S/7S")
    assert (other_side.result.durak, other_side.losers) == (1, (1, 3))


def test_a_bout_that_leaves_neither_side_with_cards_is_a_draw():
    state = play(teams("6S", "7S", "", ""), "1 lead 6S", "2 beat 6S/7S")
    assert (state.result, state.losers) == (GameOver(None, Ending.PLAYED_OUT), ())


def test_a_side_loses_when_one_of_its_seats_is_the_durak_without_draws():
    state = play(teams("6S", "", "", "7S", draws="off"), "1 lead 6S", "4 beat 6S/7S")
    assert (state.result.durak, state.losers) == (4, (2, 4))


def test_a_side_loses_when_one_of_its_seats_resigns():
    state = play(teams("6S", "7S", "8S", "9S"), "3 resign")
    assert (state.result.durak, view_of(state).losers) == (3, (1, 3))
