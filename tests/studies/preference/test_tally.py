"""The teacher that tallies, and the check that profiles tell planted groups apart."""

import random

from assay.studies.preference.benchmark import LabelledPairs
from assay.studies.preference.judged.tally import RATED, Tally
from assay.studies.preference.stages.examine_profiles import nearest_group_is_right
from tests.studies.preference.planted import planted

CUES = {"casual": ("Hey", "Oh man"), "encouraging": ("rooting", "my friend"), "caution": ("may be wrong", "not sure")}


def test_a_tally_names_what_sets_a_user_apart_and_not_what_everyone_likes():
    pairs = LabelledPairs.read(*planted("data", history=40))
    ratings = {
        key: [any(cue in response.text for cue in CUES.get(quality.name, ())) for quality in RATED]
        for key, response in pairs.texts.items()
    }
    tally = Tally(ratings, pairs.users("train"))
    words = {user.id: " ".join(dict(tally.profile(user.history)).values()) for user in pairs.users("test")}

    def share(group, word):
        named = [word in text for user, text in words.items() if int(user[1:]) % 4 == group]
        return sum(named) / len(named)

    assert min(share(0, "casual"), share(1, "brief"), share(2, "encouraging"), share(2, "caution")) > 0.7
    # Everyone likes warmth a little, but the last group's taste is against it.
    assert max(share(1, "casual"), share(3, "encouraging"), share(3, "caution")) == 0
    assert not any(dict(tally.profile([])).values())


def test_profiles_give_away_a_group_only_if_they_differ_by_it():
    users = {f"{user}.{target}": (str(user), str(user % 4)) for user in range(80) for target in range(3)}

    def found(write):
        profiles = {pair_id: {"style": write(*users[pair_id])} for pair_id in users}
        return sum(right for _, right in nearest_group_is_right(profiles, users)) / len(users)

    assert found(lambda user, group: f"concise, taste{group}") == 1
    assert found(lambda user, group: "concise and encouraging") == 0
    # A user's other profiles are left out, so words of their own tell nothing.
    assert found(lambda user, group: f"name{user} {random.Random(user).choice('abc')}") < 0.4
