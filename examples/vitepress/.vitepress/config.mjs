export default {
  title: "Course notes",
  head: [["script", { type: "module", src: "/structlab/structlab.js" }]],
  // Vue would otherwise look for a component of this name.
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === "struct-lab" } } },
  themeConfig: {
    nav: [
      { text: "Perceptron", link: "/" },
      { text: "Margins", link: "/margins" },
    ],
  },
};
