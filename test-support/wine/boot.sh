#!/bin/sh
# The first process of a machine's namespaces. Prints its id once Wine is up, and ends the machine when stdin closes.
# Usage: boot.sh RIG FOLDER. FOLDER becomes C:\work, and FOLDER/windows-home the user's profile.
set -eu
# /proc is still the host's, so this is the id by which the host knows the process.
read -r pid _ </proc/self/stat
ip link set lo up

# What the machine writes elsewhere, its Wine prefix included, goes to memory. So machines can run side by side.
layers=$2/layers
mkdir "$layers"
mount -t tmpfs tmpfs "$layers"
root=$layers/root
mkdir "$layers/upper" "$layers/work" "$root"
mount -t overlay overlay -o "lowerdir=$1,upperdir=$layers/upper,workdir=$layers/work" "$root"
mount --rbind /dev "$root/dev"
mount -t proc proc "$root/proc"

drive=$root/prefix/drive_c
mkdir "$drive/work"
mount --bind "$2" "$drive/work"
cp -a "$drive/users/root" "$2/windows-home"
mount --bind "$2/windows-home" "$drive/users/root"

exec chroot "$root" sh -ec 'wineserver --persistent; wineboot </dev/null >&2; echo "$1"; exec cat' sh "$pid"
