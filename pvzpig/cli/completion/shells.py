"""Completion scripts for bash and zsh, where click's own fall short."""

import os
import re

from click.shell_completion import (
    BashComplete,
    CompletionItem,
    ZshComplete,
    add_completion_class,
    split_arg_string,
)


class Bash(BashComplete):
    """Bash inserts a completion as it is, and takes `:` and `=` for the start of a new word."""

    source_template = """\
%(complete_func)s() {
    local kind value
    COMPREPLY=()
    while IFS=, read -r kind value; do
        case $kind in
            plain) COMPREPLY+=("$value") ;;
            *) compopt -o default ;;
        esac
    done < <(COMP_TYPED=${COMP_LINE:0:COMP_POINT} COMP_PART=$2 %(complete_var)s=bash_complete "$1")
}
complete -o nosort -F %(complete_func)s %(prog_name)s 2>/dev/null ||
    complete -F %(complete_func)s %(prog_name)s
"""

    def source(self) -> str:
        return self.source_template % self.source_vars()  # which suits macOS's old bash too

    def get_completion_args(self) -> tuple[list[str], str]:
        _, *words, last = split_arg_string(os.environ.get("COMP_TYPED", "pvzpig ") + "_")
        return words, last[:-1]

    def format_completion(self, item: CompletionItem) -> str:
        typed, part = os.environ.get("COMP_TYPED", ""), os.environ.get("COMP_PART", "")
        before = typed.removesuffix(part)
        # What bash will leave standing of the word, such as `ai:`, is not said again.
        kept = split_arg_string(before + "_")[-1][:-1]
        value = str(item.value)[len(re.sub(r"^--[\w-]+=", "", kept)) :]
        if before.endswith("'"):
            value = value.replace("'", "'\\''")
        elif before.endswith('"'):
            value = re.sub(r'([$`"\\])', r"\\\1", value).replace("!", '"\\!"')
        else:
            value = re.sub(r"([^\w./:+-])", r"\\\1", value)
        return f"{item.type},{value}"


class Zsh(ZshComplete):
    """Click's script fails in a zsh that has not started its completion system."""

    source_template = f"""\
#compdef %(prog_name)s
(( $+functions[compdef] )) || {{ autoload -Uz compinit && compinit -i }}
{ZshComplete.source_template}"""


def register() -> None:
    add_completion_class(Bash)
    add_completion_class(Zsh)
