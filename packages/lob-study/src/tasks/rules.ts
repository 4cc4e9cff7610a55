export { knownMove, majority, queueImbalance, randomGuess, volatilityOnly } from "@lob-papers/lob-core";
