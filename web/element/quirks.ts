import temml from "temml";

// Temml refuses to draw on a page with no doctype, though its MathML is the same there.
if (document.compatMode === "BackCompat") {
  temml.render = (tex, holder, options): void => {
    holder.replaceChildren(temml.__renderToMathMLTree(tex, options).toNode());
  };
}
