# What the scripts that open a real window share: a scratch folder, a screen, and waiting. Source it from the checkout's root.
export LC_ALL=C.UTF-8

work=$(mktemp -d)
chmod 755 "$work"
data="$work/mes données"
started=()

finish() {
    local status=$?
    [ $status = 0 ] || cat "$work/output" "$data/logs/cardhouse.log" 2>/dev/null || true
    ! declare -F tidy >/dev/null || tidy
    kill "${started[@]}" 2>/dev/null || true
    wait
    chmod -R u+w "$work"
    rm -rf "$work"
    exit $status
}
trap finish EXIT

await() {
    local what=$1 end=$((SECONDS + 120))
    shift
    while [ $SECONDS -lt $end ]; do
        if "$@" >/dev/null 2>&1; then
            echo "ok: $what"
            return
        fi
        sleep 0.25
    done
    echo "FAILED: $what" >&2
    return 1
}

in_front() { [[ $(xdotool getactivewindow getwindowname) == "$1"*Cardhouse ]]; }
# A key that is pressed as the window appears can come before it has the focus, so these press until it tells.
quits() { xdotool key ctrl+q; ! kill -0 "$1"; }
plays() {
    sed -n '/^\[moves\]/,$p' "$data/saves/$1.cardhouse" | grep -q '^[a-z]' && return
    xdotool key f Tab
    return 1
}

Xvfb -displayfd 3 -noreset -screen 0 1366x768x24 3>"$work/display" 2>/dev/null &
started+=($!)
await "there is a screen" grep . "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY
HOME=$work openbox >/dev/null 2>&1 &
started+=($!)
await "there is a window manager" xdotool get_num_desktops
