"""Training MLPLOB or TLOB in PyTorch on one thread: python tlob.py mlplob|tlob [compile]

Both read ten levels, in batches of 32 that are already in memory, with fused Adam and a moving average of the weights.
Prints the samples trained in a second.
"""

import json
import sys
import time

import torch
from torch import nn
from torch.nn import functional as F

BATCH, WIDTH, SECONDS = 32, 40, 3


class BiN(nn.Module):
    def __init__(self, window):
        super().__init__()
        self.by_feature, self.by_step = nn.LayerNorm(window, elementwise_affine=False), nn.LayerNorm(WIDTH, elementwise_affine=False)
        self.gains = nn.ParameterList([torch.ones(WIDTH), torch.ones(window, 1)])
        self.biases = nn.ParameterList([torch.zeros(WIDTH), torch.zeros(window, 1)])
        self.mix = nn.Parameter(torch.full((2,), 0.5))

    def forward(self, x):
        scores = self.by_feature(x.mT).mT, self.by_step(x)
        return sum(share * (z * gain + bias) for share, z, gain, bias in zip(self.mix, scores, self.gains, self.biases))


class Block(nn.Module):
    def __init__(self, size, attends, is_last):
        super().__init__()
        units, outputs = (2 if is_last and not attends else 4) * size, size // 4 if is_last else size
        self.mlp = nn.Sequential(nn.Linear(size, units), nn.GELU(), nn.Linear(units, outputs))
        self.norm, self.attends, self.skips = nn.LayerNorm(outputs), attends, not is_last
        if attends:
            self.before, self.after, self.attended = nn.Linear(size, 3 * size), nn.Linear(size, size), nn.LayerNorm(size)
            self.attention = nn.MultiheadAttention(size, 1, batch_first=True)

    def forward(self, x):
        z = x
        if self.attends:
            z = self.attended(x + self.after(self.attention(*self.before(x).chunk(3, -1), need_weights=False)[0]))
        y = F.gelu(self.norm(self.mlp(z) + z if self.skips else self.mlp(z)))
        return (y + x if self.attends and self.skips else y).mT


def network(window, pairs, attends):
    blocks = [Block(window if at % 2 else WIDTH, attends, at >= 2 * pairs - 2) for at in range(2 * pairs)]
    layers = [BiN(window), nn.Linear(WIDTH, WIDTH), nn.Identity() if attends else nn.GELU(), *blocks, nn.Flatten()]
    size = window * WIDTH // 16
    while size > 128:
        layers += [nn.Linear(size, size // 4), nn.GELU()]
        size //= 4
    return nn.Sequential(*layers, nn.Linear(size, 3))


torch.set_num_threads(1)
window, pairs, attends = {"mlplob": (384, 3, False), "tlob": (128, 4, True)}[sys.argv[1]]
model = network(window, pairs, attends)
weights = [weight.detach() for weight in model.parameters()]
average = [weight.clone() for weight in weights]
optimiser = torch.optim.Adam(model.parameters(), 1e-4, fused=True)
x, y = torch.randn(BATCH, window, WIDTH), torch.randint(3, (BATCH,))
forward = torch.compile(model) if "compile" in sys.argv[2:] else model


def step():
    optimiser.zero_grad()
    F.cross_entropy(forward(x), y).backward()
    optimiser.step()
    torch._foreach_lerp_(average, weights, 0.001)


step()
steps, began = 0, time.perf_counter()
while time.perf_counter() - began < SECONDS:
    step()
    steps += 1
print(json.dumps({"perSecond": steps * BATCH / (time.perf_counter() - began)}))
