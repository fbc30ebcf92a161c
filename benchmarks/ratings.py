"""Do ratings put players of known strength in order, and how far can two accounts farm?

python -m benchmarks.ratings
"""

from statistics import mean

from tests.rig.simulated_ratings import farm, simulate

SEEDS = range(5)


def main() -> None:
    print("Pairs in the right order, of 40 players, after 10, 50 and 200 games each")
    for seats in range(2, 7):
        shares = [mean(simulate(40, n, seats, seed) for seed in SEEDS) for n in (10, 50, 200)]
        print(f"{seats} seats:", *(f"{share:.1%}" for share in shares))
    for games in (10, 100, 10_000):
        print(f"After {games} wins over one account: {farm(games).points} points")


if __name__ == "__main__":
    main()
