command-newtournament = Открыть турнир
command-enter = Записаться на турнир
command-starttournament = Начать турнир сейчас
command-tournaments = Текущие и будущие турниры
button-tournaments = 🏆 Турниры
