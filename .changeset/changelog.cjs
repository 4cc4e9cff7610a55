// All packages share one version, so a list of updated dependencies would say nothing.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.replace(/\n(?=.)/g, "\n  ")}`,
  getDependencyReleaseLine: async () => "",
};
