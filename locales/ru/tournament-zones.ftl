## The time zones that have a button, by the last part of their IANA name.

tournament-zone-Los_Angeles = Лос-Анджелес
tournament-zone-Denver = Денвер
tournament-zone-Chicago = Чикаго
tournament-zone-New_York = Нью-Йорк
tournament-zone-Sao_Paulo = Сан-Паулу
tournament-zone-London = Лондон
tournament-zone-Berlin = Берлин
tournament-zone-Kaliningrad = Калининград
tournament-zone-Kyiv = Киев
tournament-zone-Jerusalem = Иерусалим
tournament-zone-Minsk = Минск
tournament-zone-Moscow = Москва
tournament-zone-Tbilisi = Тбилиси
tournament-zone-Samara = Самара
tournament-zone-Yekaterinburg = Екатеринбург
tournament-zone-Almaty = Алматы
tournament-zone-Kolkata = Калькутта
tournament-zone-Omsk = Омск
tournament-zone-Novosibirsk = Новосибирск
tournament-zone-Irkutsk = Иркутск
tournament-zone-Yakutsk = Якутск
tournament-zone-Vladivostok = Владивосток
tournament-zone-Sydney = Сидней
