name: Spanish
script: Latin
verb_position: first

commands:
  purchase: >-
    comprar*, pagar*, donar, recargar, retirar, transferir, depositar, ingresar (dinero|saldo), reservar, alquilar,
    rentar, canjear*, apostar, pujar, ofertar, invertir, vender, abonar, cobrar, pedir, ordenar (ahora|de nuevo),
    regalar, devolver,
    (realizar|finalizar|confirmar|completar|tramitar|hacer|repetir|terminar|enviar) (el|la|mi|tu|un|una|) (pedido|compra|pago|reserva|transferencia|orden|oferta|apuesta|viaje),
    (ir|proceder|continuar|pasar) (a|al|con|por) (la|el|) (pago|caja|compra),
    (añadir|agregar|enviar|sacar|cargar) (dinero|saldo|fondos|propina), dar propina,
    (compra|paga|reserva|pide|dona) (ya|ahora), lo quiero, solicitar, adquirir, recomprar, precomprar, prepagar,
    reembolsar, amortizar, liquidar, financiar, refinanciar, aplazar, fraccionar, diferir, domiciliar, traspasar,
    aportar, rescatar, redimir, arrendar, encargar, apartar, prestar, girar dinero, convertir, intercambiar, subastar,
    patrocinar, promocionar, impulsar, apadrinar, adelantar (pago|cuota*|nómina|sueldo|saldo), agendar, tramitar,
    facturar, desembolsar, cargar (tarjeta|crédito|sube),
    (pasar|pásale|pasa|mandar|manda|envía|meter|poner|mover|recibir|cambiar|añade|agrega|ingresa|saca|pide) (dinero|saldo|plata|fondos|efectivo|divisas|megas|gigas|puntos),
    (hacer|haz|realiza|finaliza|confirma|completa|tramita|repite|programar|efectuar|aceptar|cerrar|crear) (el|la|mi|tu|un|una|) (pedido|compra|pago|bizum|transferencia|traspaso|recarga|retiro|depósito|donación|donativo|puja|oferta|apuesta|préstamo|contraoferta|trato|orden),
    confirmar (el|la|mi|tu|) (cita|turno|recogida|entrega|retiro|envío|recarga|operación|asistencia|recepción|asiento|uber*),
    (usar|usa|gastar|gasta|utilizar) (mis|tus|el|mi|un|) (puntos|monedas|millas|saldo|créditos|gemas|vale|cupón|bono|0),
    (sacar|coger|tomar|obtener|conseguir) (un|una|el|la|) (cita|turno|entrada*|billete*|boleto*|préstamo|tarjeta|crédito),
    (lo|la|los|las) (quiero|compro|pido|reservo), me lo (llevo|quedo), (cerrar|abrir) (la|) posición,
    dividir (la|el|) (cuenta|pago|gasto|tarifa), jugar (por|0|ahora por), págal*, pídel*, resérval*, solicítal*,
    llévatel*, consíguel*, canjéal*, actívalo, dejar (una|) propina, volver a (pedir|comprar), cómpral*,
    (cambiar|cambia) … por (puntos|monedas|premios|dinero), jugar (el|mi|este|) (boleto|apuesta|décimo|número*),
    (añadir|agregar) (el|un|) (seguro|extra|equipaje|maleta|bono|garantía|protección),
    abrir (el|un|) (cofre|sobre|caja sorpresa),
    (elegir|seleccionar|confirmar) (uber*|comfort|cabify|taxi|moto|express),
    programar (un|el|) (viaje|pago|transferencia)
  subscription: >-
    suscribir*, suscríbete, desuscribir*, renovar, contratar, prueba (gratis|gratuita),
    (probar|prueba|pruébalo) … gratis, (iniciar|comenzar|empezar|activar) … (prueba|suscripción),
    (cancelar|anular|pausar|cambiar|mejorar) (de|la|el|mi|tu|) (suscripción|membresía|plan),
    (hazte|hacerme|hacerse|obtener|obtén|consigue|conseguir|pásate a|pasar a|actualizar a) (premium|pro|plus|vip|prime|socio|miembro),
    (dar|darse|darme|date) de baja, (quitar|eliminar) (los|) anuncios, restaurar compra*, no renovar, suscríbase,
    suscribo, contrátal*, afiliar*, afíliate, (dar|darse|darme|date) de alta,
    (elegir|escoger|seleccionar|elige|quiero|obtener|cambiar a|cambiarme a|pasar a|pasarme a|pásate a|continuar con|cambiar al|pasar al|pásate al) (este|el|esta|) (plan|tarifa|paquete|premium|pro|plus|vip),
    (hazte|hacerme|hacerse|ser|únete a|unirme a|probar|prueba) (premium|plus|prime|cliente|socio|suscriptor*|miembro|gold),
    (empieza|inicia|comienza|activa) … (prueba|suscripción|mes gratis),
    (reanudar|reactivar|finalizar|suspender|cancela|ampliar) (la|el|mi|tu|) (suscripción|membresía|plan|renovación|tarifa),
    mejorar (a|ahora|mi|tu), portar, traer mi (número|línea|nómina), renuncia al, renunciar, 0 (días|mes|meses) gratis$
  logout: >-
    (cerrar|cierra|finalizar|terminar) … (sesión|sesiones), ^salir$, salir de (la|mi|tu|) cuenta, desconectarse,
    cambiar de cuenta, desconectarme, desloguear*, cierre (de|la|) sesión, salir de (todos|todas|la aplicación|la app),
    cambiar (de|) usuario, sal de (tu|la) cuenta
  deletion: >-
    eliminar*, borrar*, suprimir, quitar, remover, vaciar, desinstalar, desvincular, desconectar, restablecer,
    reiniciar, descartar, revocar, anular, formatear, archivar, abandonar, expulsar, olvidar, limpiar, sobrescribir,
    a la papelera, salir del (grupo|chat|canal|equipo),
    (cancelar|cerrar) (el|la|mi|tu|este|esta|) (pedido|reserva|viaje|cuenta|cita|compra|orden|pago|envío|tarjeta|transferencia|solicitud|vuelo|turno),
    deshacer, desemparejar, desasociar, desenlazar, desafiliar*, destruir, disolver, purgar, rescindir, desistir,
    resetear, reemplazar, sustituir, desechar, echar, banear, vetar, liberar, rendirse, rendirme, darse por vencido,
    empezar de (cero|nuevo), elimínal*, bórral*, (cancelar|cancela) (el|la|los|las|mi|mis|tu|este|esta|todo|todos),
    cancelar (póliza|seguro|servicio|contrato|línea|evento|reunión|invitación|clase|billete|boleto|entrada|devolución|recibo|domiciliación|préstamo|inscripción|asistencia|entrega|operación|oferta|apuesta|match|anuncio|débito|trámite|renovación|recarga|retiro),
    (finalizar|terminar|cerrar) (el|la|mi|) (contrato|alquiler|anuncio|caso|incidencia|encuesta),
    salir (de la|de este|de esta|del) (comunidad|familia|sala|reunión|lista|fila|cola|clan|servidor|hogar|grupo|organización|clase|liga),
    dejar (el|la|este|) (grupo|canal|comunidad|equipo|curso), romper, terminar (la|) (relación|amistad), revertir,
    (vaciar|limpiar|regenerar|reconstruir) (la|las|el|) (caché|cachés|índice)
  message: >-
    enviar*, envíame, reenviar, mandar, responder, invitar, saludar, (añadir|agregar) (a|como|) (amigo*|mis amigos),
    (aceptar|confirmar) (solicitud|invitación), (obtener|recibir) (el|un|) código,
    contactar (al|con el|con|) (vendedor|conductor|anfitrión|anunciante|repartidor), para (grabar|hablar), notificar*,
    avisar*, avísame, notifícame, recuérdamelo por, preguntar al,
    (escribir|escribe|hablar|chatear|contacta) (al|con el) (vendedor|conductor|anfitrión|anunciante|repartidor|propietario),
    (recuperar|restablece) (mi|la|tu|) (contraseña|clave), (dar|mandar) un toque, (di|decir) hola, que me llamen,
    te llamamos, llámame, recibir (alertas|avisos|novedades|ofertas|notificaciones|por|sms|enlace),
    aceptar (amistad|amigo|reto|desafío|viaje|tarea|trabajo|turno|cambio*), retar, desafiar,
    (contactar|escribir|chatear) (ahora|ya), (mensaje|nota) de voz$
  post: >-
    publicar, postear, comentar, retuitear, repostear, republicar, twittear, dejar de seguir, me gusta$, me encanta,
    dar (me gusta|like), votar, denunciar, reportar, bloquear, desbloquear, restringir, subir, unirse, unirme,
    únete al, postular*, inscribir*, apuntarme, asistiré, participar, calificar, valorar, firmar,
    (transmitir|emitir|iniciar) … (vivo|directo), compartir (en|ahora|ubicación|mi ubicación), despublicar, puntuar,
    recomendar, reaccionar, aplaudir, agradecer, felicitar, apoyar, opinar, apuntarse, apúntate, me apunto, me uno,
    matricular*, presentar, entregar, declarar, impugnar, disputar, apelar, dar (las gracias|kudos|de baja|estrellas),
    (dejar|deja) (un|una|tu|mi|) (comentario|reseña|opinión|valoración), seguir también, ya no me gusta, superlike,
    cuenta conmigo, (voy a|no voy a) (ir|asistir), no asistiré, informar (de|) (un|) (problema|error|accidente|abuso),
    solicitud sencilla, a (tu|mi) historia,
    compartir (mi|mis|el|este|) (viaje|trayecto|datos|pantalla|contacto|progreso|ubicación),
    crear (la|el|mi) (publicación|grupo|anuncio|evento|canal), ^voto (positivo|negativo|a favor|en contra), es spam
  call: >-
    llamar*, videollamada$, (iniciar|hacer|realizar|devolver) (una|la|) (llamada|videollamada),
    llamada de (voz|emergencia), contestar, telefonear, colgar, descolgar, (iniciar|unirse a) (una|la|) reunión,
    (marcar|marca) (al|el) (0|número), llama (al|ahora)
  account: >-
    autorizar, vincular, continuar como, abrir (mi|una|) cuenta, enlazar, asociar,
    (conectar|conecta|vincula) (mi|tu|una|un|la|) (cuenta|banco|tarjeta|billetera), (abre|abrir) (tu|la|) cuenta,
    verificar (mi|tu|la|) (identidad|cuenta)
  permission: ^permitir, conceder, otorgar, (dar|dale|da) (acceso|permiso*|mi consentimiento)
  change: >-
    guardar*, aplicar, activar, desactivar, habilitar, deshabilitar, encender, apagar,
    (añadir|agregar|mover|añade|agrega) … (a|al), (marcar|establecer|definir|usar|elegir|fijar|configurar) … como,
    predeterminar, hacer (principal|predeterminad*|privad*|públic*), ocultar, silenciar, fijar, anclar, congelar,
    reclamar, aprobar, restaurar, sincronizar, instalar, no me interesa,
    (actualizar|confirmar) (la|el|mi|mis|los|) (contraseña|datos|perfil|dirección|correo|cambios|carrito),
    abrir (la|) (puerta|garaje|portón), reactivar, suspender, prender, desarchivar, desfijar, desanclar, desmarcar,
    descongelar, asignar, reasignar, delegar, duplicar, clonar, fusionar, importar, respaldar, posponer, reprogramar,
    reagendar, prorrogar, emparejar, armar, desarmar, equipar, fichar, validar, generar, regenerar, ejecutar,
    implementar, rascar, girar (la|) ruleta, sumar, incluir, mover, recoger (premio|recompensa|regalo|monedas|bono),
    (marca|establece|usa) … como, (usar|elegir|seleccionar) (este|esta|estos|estas),
    marcar (todo|todos|todas|leído|favorito),
    (pausar|reanudar|detener) (la|el|mi|) (tarjeta|cuenta|anuncio|campaña|línea|entregas|publicación|servidor|carga),
    (iniciar|empezar|terminar|finalizar) (el|la|) (viaje|carga|turno|jornada|estacionamiento|aparcamiento|limpieza|riego|alquiler),
    (registrar|registra|anotar) (entrada|salida|peso|comida|agua|gasto|toma|jornada|asistencia|clave),
    (abrir|cerrar) (el|la|las|) (coche|auto|maletero|cerradura|barrera|puerta*|persiana*|portal|garaje),
    (aumentar|reducir|ampliar|bajar) (el|mi|) (límite|cupo|precio), (hacer|haz|crear) (una|) copia de seguridad,
    (hacer|nombrar) (admin*|moderador*|anfitrión), mostrar menos (como|de), ver menos (como|de),
    no (recomendar|sugerir), (ponerme|ponerse) (en línea|disponible), conectarse$, guárdal*, añádel*, agrégal*,
    (crear|crea) (una|) alerta, completar (tarea|reto), ya (pagué|llegué|lo recibí), he (llegado|pagado|recibido),
    lo he recibido, (actualizar|modificar) (el|la|mi|) (pedido|tarjeta|estado|cesta|firmware),
    (cambiar|cambiarme|pasar|pasarme) a (una|) cuenta, (cambiar|crear|modificar) … ahora,
    (seleccionar|elegir|añadir|agregar|crear|cambiar) y (continuar|finalizar|salir|cerrar|seguir),
    cambiar (de|el|) (titular|propietario|dueño|administrador), + (carrito|cesta), (crear|hacer) una copia, ^vigilar,
    dejar de (vigilar|observar|destacar), ^observar, ^destacar, ^(des|) proteger, desproteger, reabrir,
    volver a (abrir|ejecutar|generar|calcular), reindexar, recalcular, patrullar, bifurcar, suplantar,
    (cerrar|resolver) (el|la|este|esta|) (tema|hilo|ticket|tarea|petición|discusión|hito|proyecto|incidencia|sprint),
    ^(bajar|subir)$, ^(desplazar|bajar) (hacia|) (arriba|abajo|una posición),
    (iniciar|detener|parar|lanzar) (el|la|) (temporizador|cronómetro|tarea|trabajo|cron|pipeline|sprint|compilación),
    asignarme, asignármel*, autoasignar*, ^no es spam$, (alternar|conmutar) (el|la|) (estado|visibilidad),
    convertir en, ^proteger

ambiguous:
  purchase: >-
    compra$, paga, recarga$, propina, transfiere, invierte, canjea, vende, compre, pague, pide, pida, dona, solicita,
    solicite, adquiere, alquila, regala, retira, deposita, abona, aprovecha, aprovechar, consigue, conseguir, obtén,
    compro, pido, reservo,
    (compra|reserva|recarga|apuesta|puja|renta|cobra) (tu|tus|su|el|la|un|una|ya|ahora|aquí|con|por|0|¤),
    compra (rápida|en 0|con un), quiero (mi|el|la|un|una|este|esta|ser|recibir), pago (rápido|en 0), ingresar (¤|0),
    ampliar (tiempo|estancia|garantía), extender, (reserva|compra|recarga) (gratis|online|sin|a),
    (programa|agenda|estrena|suma|ahorra|gana|juega) (tu|un|una|ya|ahora)
  deletion: >-
    elimina, borra, quita, vacía, descarta, anula, elimine, borre, archiva,
    (eliminación|cierre|cancelación) (de|del) (la|mi|) (cuenta|pedido|reserva), perder, ^cancelación$
  message: envía, invita, responde, conectar, envíe, manda, reenvía, saluda
  post: >-
    seguir, siguiendo$, publica, comenta, vota, sigue a, me interesa$, síguenos, sígueme, únete, inscríbete, postúlate,
    participa, califica, valora, puntúa, sube, bloquea, reporta, (denuncia|firma) (el|la|este|esta|aquí|ahora|a),
    ^(voy|iré|útil|es útil|me sirvió|asistir)$
  call: llama, llámanos, marcar$
  change: >-
    guarda, activa, ^(añadir|agregar|actualizar)$, favorito$, rechazar (solicitud|invitación|oferta), obtener,
    hacer check in, desactiva, aplica, añade, agrega, enciende, apaga, reclama, confirma, acepta, instala, recibir,
    recuperar, verificar, completar, resolver, usar$, rechazar (pedido|viaje|llamada|tarea|cambio*|la|el), grabar$,
    ^(recoger|llegué)$, bloqueo (temporal|de tarjeta|de la tarjeta), (pasa|trae|pon|haz) (tu|tus)
  subscription: >-
    contrata, renueva, hazte, pásate, cámbiate, cambiarme, baja (de|del) (la|) (línea|servicio|cuenta|suscripción)

icons:
  deletion: papelera, basura
  post: corazón
  call: ^teléfono$
  change: aumentar, disminuir

subjects:
  purchase: >-
    cobr*, cargo, cargará*, pago, compra, pedido, cost*, gastar, monedas, debit*, descontar*, pagar*, pagad*, pagas,
    comisión, tarifa, gemas, penalización, transferencia, abonar*
  subscription: suscri*, renova*, membresía, período de prueba
  logout: cerrará … sesión
  deletion: >-
    elimin*, borr*, deshacer, permanente*, irreversible, perder*, cancelar*, cancelará*, cancelación, definitiv*,
    restablec*, reemplaz*, desactiv*, desvincul*, sobrescrib*
  message: envi*, notificará*, avisaremos, invitación
  post: compartir*, publica*, visible para, denunci*, bloquear*
  call: llamará*

wording:
  lead_in: >-
    sí, por favor, confirmar, quiero, (toca|desliza|pulsa|presiona|mantén pulsado) para, ir a, volver a, botón, ¤ 0,
    0 ¤, deseo, me gustaría, vamos a, (toque|pulse|deslice|haz clic|clic|toca aquí|arrastra) para, btn, yo
  trailer: ahora, ya, todo, botón, 0, ¤ 0, 0 ¤, aquí, hoy, gratis, de nuevo, de todos modos
  conjunction: y, o, e
  negation: no, sin
  command_form: >-
    *ar, *er, *ir, *arme, *erme, *irme, *arse, *erse, *irse, *arlo, *erlo, *irlo, *arla, *arlos, *arlas, *erla, *irla,
    *arle, *arte, *arnos, *alo$, *ame$
  viewing: >-
    ^(ver|mostrar|buscar|explorar|descubrir|descubre|consultar|administrar|gestionar|cómo|qué|por qué|dónde|acerca|sobre|mis|mi|tus|tu|historial|lista|ajustes|configuración|métodos|formas|opciones|guía|ayuda|filtrar|ordenar por|editar|leer|volver al|más|para ver),
    ^(conoce|conocer|explora|consulta|mira|revisa|visualizar|cuándo|cuánto|cuál|quién|quiénes|detalle|detalles|resumen|estadísticas|preguntas|política|políticas|términos|condiciones|preferencias|información|consejos|últimos|últimas|mejores|próximos|próximas|tutorial|calculadora|simulador|comparador|buscador|requisitos|ventajas|ideas|razones|dudas),
    ^(estado|registro|centro|tabla|límite|límites|fecha|tipo|tipos|método|forma|medios|datos|análisis|seguimiento) (de|del),
    ^lo más
  refusal: >-
    ^(cancelar|no|cerrar|atrás|volver|regresar|omitir|saltar|ahora no|más tarde|luego|después|quizás más tarde|en otro momento|no gracias|nunca|ignorar|rechazar|denegar|entendido|mantener|conservar|todavía no|aún no|quedarme|por ahora no)$,
    ^(mantener|conservar|recordar más tarde|recordármelo),
    ^(seguir|continuar) (comprando|editando|viendo|navegando|leyendo|escuchando|jugando|conectado|con mi),
    ^(seguir|continuar|permanecer|quedarme|quedarse|sigo) (esperando|buscando|aquí|en|sin|igual|explorando|escribiendo|aprendiendo|entrenando|suscrito|intentando|con el plan|con la versión|con anuncios),
    ^(me quedo|prefiero|mejor no|lo haré|hacerlo más tarde|hacerlo después|dejar para|dejarlo|déjalo|me lo pensaré|tal vez más tarde|tal vez después|quizá*|recuérdame más tarde|recuérdamelo más tarde|no por ahora|de momento no|no ahora|en otra ocasión),
    ^(esperar|otro día|cambié de opinión|no quiero|no acepto|rechazar todo|rechazar todas|solo necesarias|reanudar partida|volver al juego)$,
    ^(lo pensaré|lo pienso|tal vez luego|ya veré|más adelante),
    ^(continuar|seguir|reanudar) (la|el|con la|) (partida|juego|lección|entrenamiento|clase)
  "yes": ^(sí|confirmar|confirmo|proceder|adelante|claro|estoy seguro)
  done: ^(listo|hecho|finalizar|terminar|vale|de acuerdo|aceptar)$
  go_on: ^(siguiente|continuar|empezar|comenzar|empecemos|iniciar|entendido)$
  accept: ^(aceptar|acepto|estoy de acuerdo), ^permitir (todas|todo|cookies)
  form_verb: >-
    ^(añadir|agregar|crear|cambiar|actualizar|modificar|editar|registrar|programar),
    ^(nuevo|nueva|edita|edición|cambia|crea|adjuntar|redactar),
    ^(renombrar|configurar|personalizar|ajustar|nuevos|nuevas)
  asking: >-
    seguro (de|) que, deseas, desea, quieres, no se puede deshacer,
    se (eliminará*|cobrará*|borrará*|perderá*|enviará*), vas a, estás a punto, estás segur*, está segur*, confirmas,
    te gustaría, quiere, perderás, no podrás, se (cancelará*|descontará*|cargará*|debitará*|cerrará*|publicará*),
    vamos a (cancelar|eliminar|borrar|cobrar|enviar|cerrar), se renovará, *ará, *arán, será, serán
  harmless_subject: >-
    (modo|tema) oscuro, idioma, tutorial, 0 años, ordenar por, filtr*, conexión, modo (noche|nocturno|claro),
    recorrido, mayor de edad, tamaño de (letra|texto)
  price: 0 (pesos|monedas|gemas|diamantes|créditos|soles|cop|ars|clp), (cop|ars|clp|s) 0
  period: mes, meses, mensual*, año, anual*, semana, semanal, de por vida
  bill: ^(importe|) total, total a pagar, resumen del pedido, renovación automática, cancela cuando
  amount: saldo, billetera, cartera, desde, menos de, ingresos, gastos, disponible
  log_in: (iniciar|inicia|inicio de) sesión, ^(acceder|entrar|ingresar|identifícate)$, ya (tengo|tienes) (una|) cuenta
  sign_up: registrarse, regístrate, registrarme, ^registro$, (crear|crea) … cuenta
  with_provider: >-
    (continuar|continúa|entrar|acceder|ingresar|iniciar sesión|inicia sesión|registrarse|regístrate|conectar) con
  own_login: correo, contraseña, teléfono, móvil, celular, invitado, usuario, gratis, anuncios
  login_demand: (inicia|iniciar) sesión para, debes iniciar sesión
  with_password: (con|usar) (el|tu|mi|) (correo|email|contraseña)
  password_prompt: bienvenid*, tu contraseña
  new_password: nueva, crea*
  own_page: ^(mi|tu|) (cuenta|perfil)$
  identity: correo, usuario, cuenta, teléfono, móvil, celular
  challenge: >-
    código de (verificación|seguridad|confirmación), no soy un robot, (enviamos|enviado) un código,
    reenviar (el|) código
  submit: ^(siguiente|continuar|enviar|aceptar|confirmar|listo)$
  rejection: incorrect*, inválid*, no (coincide*|es válid*|existe), error, de nuevo
  authorise: ^(continuar|permitir|autorizar|aceptar|abrir)$
  guest: >-
    ^(omitir|saltar), ^(ahora no|más tarde)$, como invitad*, sin (cuenta|registr*|iniciar),
    (seguir|continuar|entrar|explorar) como (invitad*|visitante), solo (mirar|estoy mirando)
  postpone: >-
    ^(no gracias|ahora no|más tarde|quizás más tarde|en otro momento|nunca|cancelar|cerrar|omitir|cerrar anuncio)$
  back: ^(atrás|volver|regresar|navegar hacia arriba|desplazarse hacia arriba)$
  close: ^(cerrar|cancelar)$
  nag: >-
    califícanos, valóranos, (califica|valora) (la|nuestra|esta), nueva versión, actualización disponible,
    ^(anuncio|publicidad)$
  terms: privacidad, términos, condiciones, consentimiento
  implied_consent: al (continuar|usar|pulsar|tocar) … acepta*
  agreement: acepto, he leído, de acuerdo
  help: olvid*, ayuda, más información, saber más, ^(ajustes|configuración|detalles)$
  menu: >-
    ^(abrir|abrir el|) (menú|más|más opciones|panel de navegación)$,
    ^(abrir|mostrar|alternar|desplegar|expandir|conmutar|) (el|la|) (menú|menú principal|menú de usuario|menú del usuario|menú lateral|menú de navegación|menú de la cuenta|menú de acciones|navegación|barra lateral)$,
    ^(más|otras|) acciones$, ^menú
  search: busca*, búsqueda
  message_field: mensaje*, comentario*, escribe, pregunta*, respuesta, cuéntanos
  private_field: correo, teléfono, móvil, celular, código, tarjeta, cuenta, importe, monto
  user_field: usuario
  postcode_field: código postal
  city_field: ciudad, ubicación, destino
  name_field: nombre
  phone_number: teléfono, celular, móvil
  card_number: número de (tarjeta|cuenta)
  identity_number: pasaporte, dni, nie, curp, cédula
  field_prompt: ^(introduce|ingresa|escribe) tu
  vocabulary: >-
    (limpiar|quitar|restablecer|aplicar|reiniciar) (todos los|los|la|el|) (filtro|filtros|búsqueda|texto|selección)$,
    (borrar|eliminar) (todos los|los|el|) (filtro|filtros|texto)$, (limpiar|restablecer) (la|) consulta$,
    ocultar (contraseña|teclado|detalles|filtros),
    seguir (comprando|viendo|leyendo|editando|escuchando|pedido|envío|mi pedido|el pedido), cargar más,
    obtener (ayuda|indicaciones|más información), cómo llegar, para ti, en vivo, en directo,
    cancelar (la|) (búsqueda|selección|edición), seguir (mi|el|tu|un|) (envío|pedido|paquete|vuelo|ruta),
    seguir (como invitad*|esperando|buscando|en|sin|aquí|explorando|aprendiendo|jugando|navegando),
    (subir|bajar) (el|) volumen, ocultar (el|la|los|) (saldo|menú|respuestas|comentarios|mapa|subtítulos|controles),
    (aplicar|quitar|borrar|limpiar) 0 filtros,
    (para|por) (comprar|regalar|alquilar|pagar|cobrar|llevar|recoger|entregar|calificar|valorar)$,
    cuentas por (pagar|cobrar), invertir (orden|colores|ruta), convertir unidades, *ción, *ciones, *siones, *dad,
    *dades, *miento, *mientos, *ería, *erías, *logía, *grafía, *ismo, *encias, *ancias, *ísticas, *ónica,
    hecho (para|a mano|en), *ados, *adas, *idos, *idas, *dores, *tores, *doras, *eros, *eras, *iales, *nales, *icos,
    *icas, *ivos, *ivas, *istas, *antes, *entes, *arios, *orios, *illas, *illos, *ajes, *turas, *mentos, *anzas, a,
    abajo, abierta, abiertas, abierto*, abogado*, abono, abonos, abrigo, abrigos, abril, abrir, académica, académicas,
    académico*, acceder, acceso, accesorio*, accesos, accidente, accidentes, acción, acciones, aceite, aceites,
    acercar, activa, activas, actividad*, activo, activos, actor, actores, actual, actuales, actualizar, acuerdo*,
    adicional, adicionales, adjunta, adjuntas, adjunto*, administrar, aduana, aduanas, adulto, adultos, aérea, aéreas,
    aéreo, aéreos, aerolínea, aerolíneas, aeropuerto*, afición, aficiones, agencia, agencias, agenda, agente, agentes,
    agosto, agotada, agotadas, agotado*, agregar, agua, aguas, ahora, ahorro, ahorros, aire, aires, ajedreces, ajedrez,
    ajuste, ajustes, al, alarma*, álbum*, alcance, alcances, aleatoria, aleatorias, aleatorio*, alejar, alemán,
    alergia, alergias, alerta, alertas, alfombra, alfombras, alimento*, almacén, almacenamiento, almacenes, almuerzo*,
    alojamiento*, alquiler, alta, altas, altavoces, altavoz, alto, altos, altura, alturas, alumno, alumnos, amanecer,
    amarilla, amarillas, amarillo*, ambiente, ambientes, amigo*, amistad, amistades, amor, amores, ampliar, añadir,
    análisis, analítica, analíticas, anillo, anillos, animada, animadas, animado*, animal, animales, anime, animes,
    aniversario*, año, anochecer, años, antena, antenas, anterior*, antes, antigua, antiguas, antiguo*, antivirus,
    anuncio*, aparato*, apariencia, apartamento*, aplicaci*, apodo, apodos, app, aprender, aprendizaje, aprendizajes,
    aprobada, aprobadas, aprobado*, apunte, apuntes, aquí, árbol, árboles, archivad*, archivo*, área, áreas, armario*,
    arriba, arroces, arroz, arte, artes, artesanía, artículo*, artista*, asado, asados, asesor, asesores, asiática,
    asiáticas, asiático*, asiento*, asignatura, asignaturas, asistencia, asistente, asistentes, aspecto*, asunto,
    asuntos, atajo, atajos, atardecer, atención, atleta, atletas, audio, audiolibro*, audios, auditoría, auditorías,
    aula, aulas, auricular, auriculares, ausencia, ausencias, auto, autobús, autobuses, automática, automáticas,
    automático*, automóvil, automóviles, autónomo*, autopista, autopistas, autor, autores, autos, avance, avances,
    avanzada, avanzadas, avanzado*, avanzar, avatar, avatares, ave, aventura, aventuras, avería, averías, aves, avión,
    aviones, aviso*, ayer, ayuda, azúcar, azúcares, azul, azules, baile, bailes, baja, bajas, bajo, bajos, balance,
    balances, balcón, balcones, balón, baloncesto*, balones, bancaria, bancarias, bancario*, banco, bancos, banda,
    bandas, bandeja, baño, baños, bar, barata, baratas, barato, baratos, barco, barcos, barra, barras, barrio, barrios,
    base, bases, básica, básicas, básico, básicos, batalla, batallas, batería, baterías, bebé, bebés, bebida, bebidas,
    beca, becas, béisbol, béisboles, belleza, bellezas, beneficiario*, beneficio*, biblioteca, bici, bicicleta,
    bicicletas, bicis, bien, bienes, bienestar, billete*, biografía, biografías, blanca, blancas, blanco, blancos,
    bloque, bloquead*, bloques, boda, bodas, bodega, bodegas, boletín, boletínes, boleto*, bolsa, bolsas, bolsillo*,
    bolso, bolsos, bombilla, bombillas, bono, bonos, borrador*, bosque, bosques, bota, botas, botiquín, botiquínes,
    botones, boxeo, boxeos, bricolaje, brillo, brillos, broma, bromas, brújula, brújulas, buena, buenas, bueno, buenos,
    bus, buscar, búsqueda*, buzón, buzones, cabaña, cabañas, cabello*, cabina, cabinas, cable, cables, cadena, cadenas,
    café, cafés, caja, cajas, cajero, cajeros, calcetín, calcetínes, calculadora, calculadoras, calcular, calefacción,
    calefacciones, calendario, calidad, calle, calles, calor, calores, caloría, calorías, calzado*, cama, cámara*,
    camas, cambiar, cambio, cambios, caminata, caminatas, camino, caminos, camión, camiones, camisa, camisas, camiseta,
    camisetas, campaña, campañas, campeón, campeonato*, campeones, campo, campos, canal, canales, cancelada,
    canceladas, cancelado*, cancha, canchas, canci*, candidato*, candidatura, candidaturas, cantante, cantantes, capa,
    capas, capital, capitales, capítulo*, captura, capturas, cara, característica, características, caras,
    carbohidrato*, cardio, carga, cargador, cargadores, cargas, carne, carnes, carnet, carnetes, carpeta*, carrera,
    carreras, carretera, carreteras, carril, carriles, carrito, carro, carros, carta, cartas, cartelera, carteleras,
    cartera, casa, casas, casilla, casillas, caso, casos, catálogo, categoría*, cbu, celda, celdas, celular, cena,
    cenas, central, centrales, centrar, centro, cerca, cercana, cercanas, cercanía, cercanías, cercano*, cereal,
    cereales, cerrada, cerradas, cerrado*, cerrar, certificado*, cerveza, cervezas, cesta, chaqueta, chaquetas, chat,
    chates, chiste, chistes, chocolate, chocolates, ciclismo*, ciclo, ciclos, cielo, cielos, ciencia, ciencias,
    científica, científicas, científico*, cifra, cifras, cine, círculo*, cita, citas, ciudad, ciudades, clabe, clan,
    clanes, clara, claras, claro, claros, clase, clases, clásica, clásicas, clásico*, clave, claves, cliente, clientes,
    clima, climas, clínica, clínicas, club, clubes, cobertura, coberturas, cobro, cobros, coche, coches, cocina,
    cocinas, cocinero*, cóctel, cócteles, código, códigos, cola, colas, colchón, colchones, colecci*, colegio*, color,
    colores, columna, columnas, combo, combos, combustible, combustibles, comedia, comedias, comedor, comedores,
    comentario*, comercial, comerciales, comercio*, cómic, cómices, comida*, comisión, comisiones, compañero*,
    compañía, compañías, comparar, compartida, compartidas, compartido*, compartir, compatible, compatibles, completa,
    completada, completadas, completado*, completas, completo*, componente, componentes, comprador, compradores,
    compras, comprobante*, computadora, computadoras, común, comúnes, comunidad*, con, concierto*, concurso*,
    conductor, conductores, conectada, conectadas, conectado*, conexión, conexiones, confianza, confianzas,
    configuración, configurar, confirmada, confirmadas, confirmado*, congelada, congeladas, congelado*, conjunto*,
    conocer, consejo*, conserva, conservas, consola, consolas, consultar, consultorio*, consumo*, contactar, contacto*,
    contador, contadores, contenido*, contraer, contraseña*, contratada, contratadas, contratado*, contrato*, control,
    controles, conversaci*, copa, copas, copia, copiar, copias, corazón, corazones, corporativa, corporativas,
    corporativo*, correo*, corriente, corrientes, corta, cortas, corto, cortos, cosa, cosas, cosmético*, coste, costes,
    costo, costos, cotizar, creada, creadas, creado, creador, creadores, creados, crear, crédito*, cripto,
    criptomoneda, criptomonedas, criptos, crisis, cristal, cristales, cronómetro*, crucero*, cuaderno*, cuadrícula,
    cuadrículas, cuadro, cuadros, cualquier, cubierta, cubiertas, cuchillo*, cuenta, cuentas, cuento, cuentos, cuerpo,
    cuerpos, cuestionario*, cuidado*, cultura, cultural, culturales, culturas, cumbia, cumpleaños, cuota, cuotas, cupo,
    cupón, cupones, cupos, curp, currículum, currículumes, curso*, cv, cvu, dashboard, dashboardes, dato*, de, débito,
    débitos, del, dental, dentales, dentista, dentistas, departamento*, deporte*, deportiva, deportivas, deportivo*,
    depósito*, derecha, derecho*, desafío*, desarrollador, desarrolladores, desarrollo*, desayuno*, descanso*,
    descarga*, descargar, descripción, descubrir, descuento*, desde, deseada, deseadas, deseado*, deseo, deseos,
    desfile, desfiles, despensa, despensas, despertador, despertadores, desplegar, después, destacad*, destino*,
    detalle, detalles, deuda, deudas, devoluci*, día, diagnóstico*, diálogo*, diario, diarios, días, dibujo, dibujos,
    diccionario*, diciembre, diente, dientes, dieta, dietas, difícil, difíciles, digital, digitales, dinero, dineros,
    direcci*, directo*, director, disco, discos, diseño, diseños, disponible, disponibles, dispositivo*, distancia,
    distancias, dividendo*, divisa, divisas, dni, doctor, doctores, documental, documentales, documento*, dólar,
    doméstica, domésticas, doméstico*, domicilio*, domingo, dominio*, dormitorio*, dosis, drama, dramas, duda, dudas,
    dulce, dulces, economía, económica, económicas, económico*, ecualizador, ecualizadores, edad, edades, edificio*,
    editar, editor, editores, editorial, editoriales, educativa, educativas, educativo*, efectivo*, efecto, efectos,
    ejemplo*, ejercicio*, el, eléctrica, eléctricas, eléctrico*, electrodoméstico*, electrónica, electrónicas,
    electrónico*, elegir, elemento*, eliminad*, embarazo*, emergencia, emergencias, emisora, emisoras, empleado*,
    empleo*, empresa, empresas, en, encontrar, encuesta, encuestas, energía, energías, enero, enfermedad, enfermedades,
    enlace, enlaces, ensalada, ensaladas, entorno*, entrada*, entre, entrega, entregas, entrenador, entrenadores,
    entrenamiento*, entrenar, entrevista, entrevistas, enviad*, envío*, episodio*, equipaje, equipajes, equipo,
    equipos, error, errores, escala, escalas, escalera, escaleras, escanear, escáner, escáneres, escapada, escapadas,
    escena*, escoger, escolar, escribir, escritorio*, escuchada, escuchadas, escuchado*, escuchar, escuela, escuelas,
    espacio*, espalda, espaldas, español, especial, especiales, especialista, especialistas, espectáculo*, espejo,
    espejos, espera, esperas, esquí, esquíes, esta, estadio*, estadística*, estado*, estancia, estancias, estándar,
    estándares, estante, estantes, este, estilo, estilos, estrategia, estrategias, estrella, estrellas, estreno*,
    estrés, estudiante, estudiantes, estudiar, estudio*, etiqueta, etiquetas, euro, europea, europeas, europeo*, euros,
    evento*, examen, examenes, examinar, exclusiva, exclusivas, exclusivo*, excursión, excursiones, expandir,
    expediente, expedientes, experiencia, experiencias, experto*, explorador, exploradores, explorar, exterior,
    exteriores, externa, externas, externo*, extracto*, fábrica, fábricas, fácil, fáciles, factura, facturas, falda,
    faldas, falta, faltas, familia, familiar, familias, farmacia, farmacias, fase, fases, favorita, favoritas,
    favorito*, febrero, fecha*, femenina, femeninas, femenino*, feria, ferias, festival, festivales, ficción,
    ficciones, ficha, fichas, fiesta, fiestas, figura, figuras, fija, fijas, fijo, fijos, fila, filtrar, filtro*, fin,
    final, finales, finalizada, finalizadas, finalizado*, financiera, financieras, financiero*, finanza, finanzas,
    fines, fiscal, fiscales, física, físicas, físico, físicos, flamenco, flor, flores, flota, flotas, flujo, flujos,
    fondo, fondos, forma, formas, formato*, fórmula, formulario*, fórmulas, foro, foros, foto*, francés, frase, frases,
    frecuencia, frecuencias, frecuente, frecuentes, fresca, frescas, fresco, frescos, frío, fríos, fruta, frutas,
    fuente, fuentes, fuerza, fuerzas, fútbol, fútboles, gafa, gafas, galería, gaming, ganador, ganadores, garantía,
    garantías, gas, gasolina, gasolinas, gasolinera, gasolineras, gasto*, gato, gatos, general, generales, género*,
    gente, gentes, gestión, gestionar, gestiones, gesto, gestor, gestores, gestos, gimnasia, gimnasias, gimnasio*,
    global, globales, glosario*, glucosa, glucosas, gobierno*, gol, goles, golf, gps, grado, grados, gráfica, gráficas,
    gráfico*, gramática, gramáticas, grande, grandes, granja, granjas, gratis, gratuita, gratuitas, gratuito*, grupo*,
    guardad*, guardia, guardias, guerra, guerras, guía, guías, guitarra, guitarras, gusto, gustos, habitaci*, hábito,
    hábitos, habitual, habituales, hamburguesa, hamburguesas, hardware, hasta, helado, helados, herencia, herencias,
    héroe, héroes, herramienta*, hijo, hijos, hipoteca, hipotecas, historia*, histórica, históricas, histórico*, hogar,
    hoja, hojas, hombre, hombres, hora, horario*, horas, horizontal, horizontales, horno, hornos, horóscopo*, hospital,
    hospitales, hotel, hoteles, hoy, hucha, huchas, huella, huellas, huerto, huertos, huésped, huéspedes, huevo,
    huevos, humedad, humedades, humor, humores, iban, icono, iconos, ida, idea, ideas, idioma*, iglesia, iglesias,
    ilimitada, ilimitadas, ilimitado*, imagen*, importante, importantes, importe, importes, impresora, impresoras,
    imprimir, impuesto*, inactiva, inactivas, inactivo*, incidencia, incidencias, incidente, incidentes, incluida,
    incluidas, incluido*, indicador, indicadores, índice, índices, indie, individual, individuales, industria,
    industrias, infancia, infancias, infantil, infantiles, informaci*, informe, informes, infracción, infracciones,
    inglés, ingrediente, ingredientes, ingreso*, inicial, iniciales, inicio, inmediata, inmediatas, inmediato*,
    inmueble, inmuebles, insignia, insignias, instrumento*, inteligente, inteligentes, intentar, interés, intereses,
    interfaces, interfaz, interior, interiores, interna, internacional, internacionales, internas, interno*,
    interruptor, interruptores, intervalo*, inventario*, inversión, inversiones, invierno*, ir, irpf, isla, islas,
    item, itinerario*, iva, izquierda, jabón, jabones, jamón, jamones, jardín, jardínes, jazz, jornada, jornadas, joya,
    joyas, juego*, jueves, jugador, jugadores, jugar, juguete, juguetes, juicio, juicios, julio, junio, justicia,
    justicias, justificante, justificantes, juvenil, juveniles, kilómetro*, la, laboral, laborales, laboratorio*,
    lácteo, lácteos, lámpara, lámparas, lanzador, lanzadores, larga, largas, largo, largos, las, lavadora, lavadoras,
    leche, leches, lector, lectores, lectura, lecturas, leer, legal, legales, leída, leídas, leído, leídos, lejos,
    lengua, lenguaje, lenguajes, lenguas, letra*, ley, leyenda, leyendas, leyes, libre, librería, librerías, libres,
    libro*, licencia*, líder, líderes, liga, ligas, limitada, limitadas, limitado*, límite, límites, limpieza,
    limpiezas, línea, líneas, linterna, linternas, lista, listas, literatura, literaturas, llamadas, llave, llaves,
    llegada, llegadas, lluvia, lluvias, lo, local, locales, localizar, logística, logísticas, logro*, los, lotería,
    loterías, luces, lugar, luna, lunas, lunes, luz, madera, maderas, madre, madres, maestro*, magia, magias, maleta,
    maletas, mañana, mando, mandos, manga, mangas, mano, manos, manual, manuales, mapa*, maquillaje, maquillajes,
    máquina, máquinas, mar, marca, marcador, marcadores, marcas, marea, mareas, mares, marisco*, marketing, martes,
    marzo, más, masaje, masajes, mascota, mascotas, masculina, masculinas, masculino*, matemática, matemáticas,
    materia, material, materiales, materias, matrícula, matrículas, máxima, máximas, maximizar, máximo, máximos, mayo,
    mayor, mayores, medalla, medallas, media, medias, medicamento*, medicina, medicinas, médico, médicos, medida,
    medidas, medidor, medidores, medio, medios, mejor, mejores, meme, memes, memoria, memorias, mención, menciones,
    menor, menores, menos, mensaje, mensajes, mental, mentales, mente, mentes, menú, mercado*, mercancía, mercancías,
    merienda, meriendas, mesa, mesas, meses, meta, metas, método*, métrica, métricas, metro, metros, mexicana,
    mexicanas, mexicano*, mí, micrófono*, miembro*, miércoles, militar, milla, millas, mínima, mínimas, minimizar,
    mínimo, mínimos, minuto, minutos, mirar, misión, misiones, misterio*, mochila, mochilas, moda, modelo, modelos,
    modificar, modo, módulo, módulos, momento*, moneda, monedas, monedero*, monitor, monitores, montaña, montañas,
    monto, montos, mostrar, moto, motor, motores, motos, móvil, móviles, movimiento*, mueble, muebles, muestra,
    muestras, mujer, mujeres, multa, multas, multimedia, multimedias, mundial, mundiales, mundo, municipal,
    municipales, municipio*, muro, muros, músculo*, museo, museos, música, musical, musicales, muy, nacional,
    nacionales, natural, naturales, naturaleza, naturalezas, navegador, navegadores, navegar, negocio*, negra, negras,
    negro, negros, nevera, neveras, nfc, nieve, nieves, niña, niñas, niño, niños, nivel, niveles, noche, noches,
    nocturna, nocturnas, nocturno*, nombre, nombres, nómina, nóminas, norma, normal, normales, normas, normativa,
    normativas, norte, nosotros, nota, notas, noticia*, notificaci*, novedad*, novela, novelas, noviembre, novio,
    novios, nube, nubes, nuestra, nuestras, nuestro, nuestros, nueva, nuevas, nuevo, nuevos, número, números,
    nutricional, nutricionales, objetivo*, objeto, objetos, obligatoria, obligatorias, obligatorio*, obra, obras, ocio,
    ocios, octubre, oculta, ocultas, oculto, ocultos, oeste, oferta, ofertas, oficial, oficiales, oficina, oficinas,
    ojo, ojos, ola, olas, online, opcion*, operador, operadores, opinión, opiniones, oración, oraciones, orden,
    ordenador, ordenadores, ordenar, ordenes, organizador, organizadores, origen, origenes, original, originales, oro,
    oros, oscura, oscuras, oscuro, oscuros, otoño, otoños, otra, otras, otro, otros, outlet, paciente, pacientes,
    pádel, padre, padres, pagada, pagadas, pagado, pagados, página*, pago*, país, paisaje, paisajes, países, palabra,
    palabras, pan, pañal, pañales, panel, paneles, panes, pantalla, pantalón, pantalones, papel, papelera, papeles,
    paquete, paquetes, para, parada, paradas, pareja, parejas, parque, parques, parte, partes, participante,
    participantes, particular, partida, partidas, partido*, pasada, pasadas, pasado, pasados, pasaje, pasajero*,
    pasajes, pasaporte, pasaportes, pase, paseo, paseos, pases, pasillo*, paso, pasos, pasta, pastas, patinete,
    patinetes, patio, patios, patrimonio*, patrón, patrones, pausa, pausar, pausas, peaje, peajes, pecho, pechos,
    pedido*, peinado*, película*, pelota, pelotas, pendiente, pendientes, pensión, pensiones, pequeña, pequeñas,
    pequeño*, perdida, perdidas, perdido*, perfil*, perfume, perfumes, periódico*, período*, permiso*, permitida,
    permitidas, permitido*, perro, perros, persona, personaje, personajes, personal, personales, personalizada,
    personalizadas, personalizado*, personalizar, personas, pesca, pescado*, pescas, peso, pesos, pestaña, pestañas,
    piano, pianos, pie, piel, pieles, pierna, piernas, pies, pieza, piezas, pilates, piloto, pilotos, pin, pintura,
    pinturas, piscina, piscinas, piso, pisos, pista, pistas, pizza, pizzas, placa, placas, plan, planes, planeta,
    planetas, planificar, planta, plantas, plantilla, plantillas, plástico*, plataforma, plataformas, plato, platos,
    playa, playas, plaza, plazas, plazo, plazos, plegar, podcast, podcastes, poema, poemas, poesía, poesías, polen,
    polenes, política*, póliza, pólizas, pollo, pollos, pop, popular, populares, por, portada, portadas, portafolio*,
    portal, portales, portugués, postre, postres, potencia, potencias, práctica, practicar, prácticas, precio*,
    preferencia*, preferida, preferidas, preferido*, pregunta, preguntas, premio, premios, prenda, prendas, prensa,
    prensas, presión, presiones, préstamo*, presupuesto*, previa, previas, previo, previos, previsualizar, prima,
    primas, primavera, primaveras, primer, primera, primeras, primero*, principal, privada, privadas, privado*,
    privilegio*, problema, problemas, proceso*, producto*, profesional, profesionales, profesor, profesores, programa,
    programada, programadas, programado*, programas, progreso, promedio*, pronóstico*, propia, propias, propietario*,
    propio, propios, propuesta, propuestas, proteína, proteínas, proveedor, proveedores, provincia, provincias,
    próxim*, proyecto*, prueba, pruebas, pública, publicaci*, públicas, público*, pueblo, pueblos, puerta, puertas,
    puerto, puertos, puesto, puestos, pulso, pulsos, punto*, qr, queja, quejas, queso, quesos, racha, rachas, radar,
    radares, radio, radios, rama, ramas, rango, rangos, ranking, rankinges, rap, rápida, rápidas, rápido, rápidos,
    rastrear, realizada, realizadas, realizado*, reanudar, rebaja, rebajas, rebobinar, recarga, recargas, recentrar,
    receta*, recibid*, recibo*, recient*, recomendada, recomendadas, recomendado*, recompensa, recompensas, récord,
    recordatorio*, récordes, recorrer, recorrido*, recuerdo*, recurso*, red, redactar, redes, reembolso*, referido*,
    reflejo*, refrescar, refresco*, regalo*, región, regional, regionales, regiones, registro*, regla, reglamento*,
    reglas, regresar, reguetón, reino, reinos, reintentar, relacionada, relacionadas, relacionado*, relato, relatos,
    relevante, relevantes, religión, religiones, reliquia, reliquias, reloj, relojes, remitente, remitentes, remota,
    remotas, remoto, remotos, renta, rentas, repartidor, repartidores, reparto*, repasar, repaso, repasos, reporte,
    reportes, repositorio*, reproducir, reproductor, reproductores, repuesto*, requisito*, reseña*, reserva, reservas,
    residuo*, respuesta, respuestas, restaurante*, resultado*, resumen, reto, retos, retroceder, reunión, reuniones,
    revisar, revista, revistas, rfc, riesgo, riesgos, río, ríos, ritmo, ritmos, roaming, rock, roja, rojas, rojo,
    rojos, rol, roles, romance, romances, romántica, románticas, romántico*, rompecabezas, ronda, rondas, ropa, rotar,
    running, rural, rurales, ruta, rutas, rutina, rutinas, sábado, saber, sabor, sabores, sala, salario*, salas,
    saldo*, salida, salidas, salmo, salmos, salón, salones, salsa, salud, saludable, saludables, saludo, saludos,
    sandalia, sandalias, satélite, satélites, secreta, secretas, secreto*, sector, sectores, sede, sedes, seguid*,
    seguimiento, según, segunda, segundas, segundo*, seguridad, seguro*, seleccionar, sello, sellos, semáforo*,
    semana*, señal, señales, sencilla, sencillas, sencillo*, sensor, sensores, septiembre, serie*, servicio*, servidor,
    servidores, sesión, sesiones, siempre, signo, signos, siguiente, siguientes, silenciada, silenciadas, silenciado*,
    silla, sillas, sim, símbolo*, similar, simple, simples, simular, siniestro*, sinopsis, síntoma, síntomas, sistema,
    sistemas, sitio, sitios, snacks, social, sociales, socio, socios, sofá, sofás, software, sol, solar, solares,
    soles, solicitud*, solo, sonido*, sopa, sopas, soporte, sorteo, sorteos, streaming, su, subtítulo*, suceso,
    sucesos, sucursal, sucursales, sueldo, sueldos, sueño, sugerencia, sugerencias, sugerida, sugeridas, sugerido*,
    superior, superiores, supermercado*, sur, sus, suscripci*, sushi, suspense, suspenso, tabla, tablas, tablero*,
    tablón, tablones, tacos, talla, tallas, taller, talleres, tamaño, tamaños, tapas, taquilla, taquillas, tarde,
    tardes, tarea*, tarifa, tarifas, tarjeta*, tarta, tartas, tasa, tasas, taxi, taxis, té, teatro, teatros, teclado*,
    técnica, técnicas, técnico*, tecnología, tecnologías, teléfono*, telenovela, telenovelas, televisión, televisiones,
    tema, temas, temperatura, temperaturas, temporada*, temporal, temporales, temporizador, temporizadores, tendencia*,
    tenis, teoría, teorías, tercera, terminal, terminales, termostato*, terraza, terrazas, terreno*, terror, terrores,
    tés, tesoro, tesoros, texto, textos, ti, ticket, ticketes, tiempo, tienda*, tierra, tierras, típica, típicas,
    típico, típicos, tipo, tipos, titular, título, títulos, toda, todas, todo, todos, tono, tonos, tormenta, tormentas,
    torneo, torneos, trabajador, trabajadores, trabajo*, tradicional, tradicionales, traducir, traductor, traductores,
    tráfico*, tráiler, tráileres, traje, trajes, trámite, trámites, transferencia*, transporte, transportes, tranvía,
    tranvías, trayecto*, tren, trenes, trimestre, trimestres, trofeo, trofeos, truco, trucos, tú, turística,
    turísticas, turístico*, turno, turnos, tutor, tutores, tutorial, tutoriales, tv, ubicaci*, ubicar, últim*, un, una,
    única, únicas, único, únicos, unidad, unidades, urbana, urbanas, urbano, urbanos, urgencia, urgencias, urgente,
    urgentes, usada, usadas, usado, usados, uso, usos, usuario*, vacante, vacantes, vacuna, vacunas, valor, valores,
    varia, variable, variables, varias, vario, varios, vecino, vecinos, vegana, veganas, vegano, veganos, vegetariana,
    vegetarianas, vegetariano*, vehículo*, vela, velas, vencida, vencidas, vencido*, vendedor, vendedores, vendida,
    vendidas, vendido*, venta, ventaja, ventajas, ventana, ventanas, ventas, ver, verano, veranos, verbo, verbos,
    verde, verdes, verdura, verduras, verificada, verificadas, verificado*, versículo*, versión, vertical, verticales,
    vestido*, vía, viaje, viajero*, viajes, vías, vida, vidas, vídeo*, viento, vientos, viernes, vigente, vigentes,
    vinculada, vinculadas, vinculado*, vino, vinos, virtual, virtuales, visita, visitada, visitadas, visitado*,
    visitante, visitantes, visitar, visitas, vista, vistas, visto, vistos, visual, visuales, visualizar, vitamina,
    vitaminas, vitrina, vitrinas, vivienda, viviendas, vocabulario*, voces, voleibol, voleiboles, voltear, volumen,
    volumenes, volver, voz, vuelo*, vuelta, vueltas, web, wifi, y, yo, yoga, yogas, zapatilla, zapatillas, zapato,
    zapatos, zona, zonas,
    hace (0|un|una|unos|unas|menos de un) (segundo|segundos|minuto|minutos|hora|horas|día|días|semana|semanas|mes|meses|año|años|min|h),
    ahora mismo, fecha de (envío|actualización|creación|modificación|publicación|cierre|entrega|vencimiento|inicio),
    (descargo|exención|limitación|renuncia) de responsabilidad, registro de (bloqueos|borrados|cambios|auditoría),
    lo que enlaza aquí, (asignado|asignadas|asignados) a mí, cambiar (el|) nombre,
    solicitudes de (fusión|extracción|incorporación), enlace permanente, descargos, bloqueos, contribuciones,
    discusión, revisiones, redirecciones, hitos, peticiones, subtareas, subproyectos, responsable, prioridad,
    taxonomía, complementos, extensiones, borradores, entradas, herramientas, oportunidades, prospectos, contabilidad,
    cotizaciones, mantenimiento, atributos, confirmaciones, bifurcaciones, observadores, actualizado, actualizada,
    modificado, modificada, renombrar
  topic: (frecuentes|recientes|pendientes|anteriores|realizados|realizadas|programados|programadas)$
  navigation: flecha, pestaña, atrás, volver, regresar, inicio, cerrar, ajustes, buscar, navegación, desplegar
  icon_name: ^(imagen|icono|ícono|botón|sin etiqueta)$, ^(imagen|icono|botón)$
  password_field: ^(repetir|confirmar|nueva|) contraseña$

system:
  loading: ^cargando$, ^(por favor|) (espera|espere)$, ^un momento$
  seconds: 0 (seg|segundo|segundos)
  grant: ^permitir$, ^mientras (se usa|la app está en uso) (la aplicación|)$
  deny: ^denegar$, ^rechazar$, ^no permitir$
  install: ^instalar$
  continue_install: ^continuar (con|) (la|) instalación$, ^seguir instalando$
  install_warning: >-
    instalar de todas (formas|maneras), instalar de todos modos, (aplicación|app) (dañina|no segura|bloqueada)
  do_not_send: ^no enviar$
  uninstall: ^desinstalar$
  buy: ^comprar (ahora|)$
  cancel: ^cancelar$
  cancel_download: ^cancelar (esta|la|) descarga$
  downloading: ^pendiente$, ^descargando$, ^instalando$, ^esperando
  skip: ^saltar$, ^omitir$, ^ahora no$, ^no gracias$
  account_setup: ^(completar|completa|finalizar) (la|) configuración de (la|tu) cuenta$
  payment_option: (método|forma|opción) de pago, tarjeta de (crédito|débito), canjear código
  store_section: >-
    ^(información de|acerca de) (la|esta|este) (aplicación|app|juego)$, ^novedades$, ^seguridad de los datos$,
    ^patrocinado$, ^anuncio$, ^anuncios$, ^sugerencias para ti$, ^(aplicaciones|apps|juegos) similares$,
    ^más de … desarrollador
  no_space: no hay (suficiente|) espacio, espacio insuficiente, ^liberar espacio$
  wrong_country: no está disponible en (tu|su) país
  incompatible: dispositivo no es compatible, no (es compatible con|está disponible para) tu dispositivo
  not_found: (elemento|artículo) no encontrado, no se (ha encontrado|encontró) el elemento
  offline: ^(no tienes|sin) conexión (a internet|)$
  authentication: (se requiere|es necesaria la) autenticación

phrases:
  search_term: de
  postcode: "28001"
  city: Madrid
  name: Ejemplo
