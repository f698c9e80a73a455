-- A Quarto filter that brings StructLab's pictures to life. In HTML, an image of the class struct-lab gives way to the
-- element in the .html file of the same name. Print, PDF and every other format keep the picture.

if not quarto.doc.is_format("html:js") then
  return {}
end

-- A picture is lazy, so as not to delay the figure. Once a figure is drawn they all load, to be ready for printing.
local scripts = [[
<script type="module" src="%s/structlab/structlab.js"></script>
<script>addEventListener("ready", () => {
  for (const picture of document.querySelectorAll(".struct-lab-figure img")) picture.loading = "eager";
});</script>]]

local has_figures = false

local function read_element(image)
  local name = pandoc.path.split_extension(image.src) .. ".html"
  local from_root = name:sub(1, 1) == "/" and quarto.project.directory
  local path = (from_root or pandoc.path.directory(quarto.doc.input_file)) .. "/" .. name
  local file = io.open(path, "rb")
  if not file then
    quarto.log.warning(name .. " is missing: write it with structlab embed")
    return nil
  end
  local markup = file:read("a")
  file:close()
  return markup
end

-- The image may be inside a link, which is how Quarto makes a lightbox.
local function add_element(paragraph)
  local markup
  local picture = paragraph:walk({
    Image = function(image)
      if image.classes:includes("struct-lab") then
        markup = read_element(image)
        image.attributes.loading = "lazy"
      end
      return image
    end,
  })
  if not markup then
    return nil
  end
  has_figures = true
  return pandoc.Div({ pandoc.RawBlock("html", markup), picture }, { class = "struct-lab-figure" })
end

local function add_scripts()
  if has_figures then
    quarto.doc.include_text("in-header", scripts:format(quarto.project.offset or "."))
  end
end

return { { Para = add_element, Plain = add_element, Pandoc = add_scripts } }
