#let page-data = json("page.json")
#set document(title: page-data.title)
#set text(size: 10pt, hyphenate: false)
#set par(spacing: 0.9em)
#set page(paper: "a4", margin: if page-data.body.children.any(each => type(each) != str and each.class == "rl-sheet") { (x: 1.2cm, y: 1.4cm) } else { (x: 2.4cm, y: 2.3cm) }, footer: context {
  set text(size: 8pt, fill: luma(90))
  [#page-data.title #h(1fr) #counter(page).display()]
})
#show heading: set block(above: 1.5em, below: 0.8em)
#show heading.where(level: 1): set text(size: 16pt)
#show heading.where(level: 2): set text(size: 11.5pt)
#set table(stroke: (_, y) => (bottom: 0.4pt + luma(170)), inset: (x: 6pt, y: 4pt))

#let tagged(node, ..tags) = node.children.filter(each => type(each) != str and each.tag in tags.pos())

#let draw(node) = {
  if type(node) == str { return node }
  let (tag, class) = node
  if "rl-screen" in class { return }
  let inside(node) = node.children.map(draw).join() + []
  if tag in ("ul", "ol") {
    let items = tagged(node, "li").map(inside)
    if class == "rl-reminders" { set text(size: 8.5pt); set par(leading: 0.45em); return list(spacing: 0.6em, ..items) }
    return if tag == "ul" { list(..items) } else { enum(start: node.start, ..items) }
  }
  if tag == "table" {
    let rows = (tagged(node, "thead", "tbody") + (node,)).map(part => tagged(part, "tr")).flatten()
    let cells = rows.map(row => {
      let own = tagged(row, "th", "td")
      let may-split = own.any(each => each.is_long or each.rowspan > 3)
      own.map(each => table.cell(rowspan: each.rowspan, breakable: may-split, draw(each)))
    })
    if class == "rl-sheet" {
      set text(size: 8.5pt)
      set par(leading: 0.45em)
      return table(columns: (3fr, 3.6fr, 4.2fr), inset: (x: 4pt, y: 3.5pt), table.header(..cells.first()), ..cells.slice(1).flatten())
    }
    return table(columns: cells.first().len(), table.header(..cells.first()), ..cells.slice(1).flatten())
  }
  if tag == "img" {
    return box(layout(room => {
      let natural = measure(image(node.address))
      let scale = calc.min(0.6, room.width / natural.width, 18cm / natural.height)
      image(node.address, width: natural.width * scale)
    }))
  }
  let body = inside(node)
  if node.id != "" { [#metadata(none)#label(node.id)] }
  if class == "rl-title" { block(below: 1.5em, text(size: 24pt, weight: "bold", body)) }
  else if class == "rl-toc" { outline(depth: node.start, indent: 1em); pagebreak(weak: true) }
  else if class.starts-with("rl-rule ") {
    let (number, words) = tagged(node, "a", "div").map(inside)
    block(above: 1.1em, grid(columns: (5.6em, 1fr), text(weight: "bold", size: 9pt, number), words))
  }
  else if class in ("rl-quiet", "rl-footnote") or tag == "small" {
    let quiet = text(size: 0.85em, fill: luma(70), body)
    if tag in ("p", "div") { block(quiet) } else { quiet }
  }
  else if tag in ("h1", "h2") { heading(level: int(tag.last()), body) }
  else if tag in ("h3", "h4", "h5", "h6") { block(sticky: true, above: 1.4em, below: 0.7em, strong(body)) }
  else if tag == "p" { body; parbreak() }
  else if tag == "blockquote" { block(fill: luma(243), inset: 7pt, width: 100%, body) }
  else if tag in ("strong", "b") or (tag == "th" and tagged(node, "b") == ()) { strong(body) }
  else if tag == "em" { emph(body) }
  else if tag in ("del", "s") { strike(stroke: 0.6pt + red, body) }
  else if tag == "ins" { underline(stroke: 0.7pt + olive, offset: 2pt, body) }
  else if tag == "sup" { super(body) }
  else if tag == "code" { raw(node.children.join() + "") }
  else if tag == "br" { linebreak() }
  else if tag == "hr" { line(length: 100%, stroke: 0.4pt) }
  else if tag == "a" and node.address != "" {
    link(if node.address.starts-with("#") { label(node.address.slice(1)) } else { node.address }, body)
  }
  else if tag in ("div", "pre") { parbreak(); body; parbreak() }
  else { body }
}

#draw(page-data.body)
