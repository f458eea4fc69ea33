# Prints a Markdown page's shell blocks, as lines of LINE, KIND and TEXT with tabs between them.
# KIND is "shell" in an indented block, or one fenced as shell or with no language. In a block fenced
# as console it is "typed" after a prompt, and else "shown".

function emit(kind, text) {
    print FNR "\t" kind "\t" text
}

/^ *```/ {
    fenced = !fenced
    language = $0
    sub(/^ *```/, "", language)
    margin = index($0, "`")
    next
}

fenced {
    text = substr($0, margin)
    if (language ~ /^(|sh|bash|shell)$/) {
        emit("shell", text)
    } else if (language == "console") {
        typed = sub(/^\$ /, "", text)
        emit(typed ? "typed" : "shown", text)
    }
    next
}

{
    indented = /^(    |\t)/ && (indented || after_blank)
    after_blank = /^ *$/
    if (indented && !after_blank) {
        sub(/^[ \t]+/, "")
        emit("shell", $0)
    }
}
