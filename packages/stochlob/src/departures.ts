export const departures = [
  "Rows are each 10-second bin's last book. An empty bin repeats the one before, at most six in a row; a longer gap ends the segment and restarts the z-score. The authors polled a snapshot every 10 s, and dropped windows with long gaps.",
  "The flat band reads training rows only. The authors' reads k − 1 validation mids as well.",
  "On other data than the paper's, the jump rate and alpha are fitted on the training rows. The authors fitted them on the whole sample.",
  "h(r) is summed at each window's own radius, over a table of W in bins: exact chances for the jumps, and 65,536 draws for the stable law. The authors interpolate between 512 or 256 radii, from 20,000 or 8,192 draws.",
  "The stable scale is capped at its law's 0.999 quantile throughout. The authors' code caps it within each batch.",
  "The score head is the convolutional one of the appendix and the code. The MLP of the paper's figure is an ablation, with sizes of our choice.",
  "The heavy-tailed variant and its rival are chosen on validation windows. The paper's choice on test windows is shown beside it.",
  "Intervals come from a circular block bootstrap together with the spread over seeds, and p-values from Student's t. The authors resample time alone, and swap blocks for p-values.",
  "The seeds are 0, 1 and 2; the paper's are unknown.",
  "DLA, which the authors ran and left out of the paper, is among the baselines.",
];
