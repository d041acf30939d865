# The band that band.c plays.
title: Benchmark band
ruleset: revised
members: { "*": { invest: "max(1, (hope - 4) / 3)" } }
policy: { dump: freeRides >= 3 }
