web-dealt-elsewhere = Your game has begun →
