"""Playing a battle: selecting, moving, attacking, casting and overruling."""
