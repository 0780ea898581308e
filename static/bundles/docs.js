// Generated from static/js/ by `npm run bundle`. Do not edit.
"use strict";(()=>{Reflect.get(window,"SwaggerUIBundle")({url:"openapi.json",dom_id:"#api",validatorUrl:null,deepLinking:!0,responseInterceptor(n){let{headers:e}=n;return e["content-type"]==="application/pdf"&&(e["content-disposition"]=e["content-disposition"].replace("inline","attachment")),n}});})();
