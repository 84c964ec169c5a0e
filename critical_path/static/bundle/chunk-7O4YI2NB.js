//# allFunctionsCalledOnLoad
import{Hb as u,a as f,d as e,g as n,i}from"./chunk-UYYVWYVD.js";function m(){let t=n(!1),[c,r]=e({});async function s(a){if(!t.current){t.current=!0,r({busy:!0});try{await a(),r({})}catch(o){r({error:o})}finally{t.current=!1}}}return{...c,run:s}}var l=f(()=>{"use strict";u();i()});export{m as a,l as b};
//# sourceMappingURL=chunk-7O4YI2NB.js.map
